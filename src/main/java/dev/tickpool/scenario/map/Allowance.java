package dev.tickpool.scenario.map;

import dev.tickpool.text.Node;
import java.util.Locale;

/** Counts one thing that a small file can hold a great deal of, by compression or by templates. */
final class Allowance {
    private final long most;
    private final String what;
    private long used;

    private Allowance(long most, String what) {
        this.most = most;
        this.what = what;
    }

    static Allowance ofCells() {
        return new Allowance(1 << 25, "cells in all of its tile layers");
    }

    static Allowance ofValues() {
        return new Allowance(2_000_000, "points and properties in all of its objects");
    }

    static Allowance ofWallPieces() {
        return new Allowance(1_000_000, "pieces of wall, where a run of tiles in a row is one");
    }

    static Allowance ofWallCorners() {
        return new Allowance(1_000_000, "corners in the polygons and ellipses of its walls");
    }

    void take(long count, Node where) {
        used += count;
        if (used > most) {
            throw where.error(String.format(Locale.ROOT, "a map may have at most %,d %s", most, what));
        }
    }
}
