package dev.tickpool.engine.spec;

import static dev.tickpool.engine.spec.Corner.turn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Cuts a checked outline into convex pieces. It clips one ear after another, which is a corner whose triangle holds no
 * other, and joins each to the pieces that were clipped beside it if the result is convex.
 */
final class PolygonCutter {
    /** The corners that are left, anticlockwise. */
    private final List<Corner> ring = new ArrayList<>();

    /** For each corner of the ring, the way to the next: a side, or round a piece that may still grow. */
    private final List<List<Corner>> ways = new ArrayList<>();

    private final List<ConvexPiece> pieces = new ArrayList<>();

    private PolygonCutter(List<Corner> outline) {
        for (int i = 0; i < outline.size(); i++) {
            if (turnAt(outline, i) != 0) {
                ring.add(outline.get(i));
            }
        }
        // The leftmost corner is convex, so it tells the winding.
        Corner leftmost =
                Collections.min(ring, Comparator.comparingDouble(Corner::x).thenComparingDouble(Corner::y));
        if (turnAt(ring, ring.indexOf(leftmost)) < 0) {
            Collections.reverse(ring);
        }
        Collections.rotate(ring, -ring.indexOf(leftmost));
        for (int i = 0; i < ring.size(); i++) {
            ways.add(List.of(ring.get(i), at(ring, i + 1)));
        }
    }

    static List<ConvexPiece> cut(List<Corner> outline) {
        return new PolygonCutter(outline).cut();
    }

    private List<ConvexPiece> cut() {
        for (int i = 0; ring.size() > 2; i = (i + 1) % ring.size()) {
            if (isEar(i)) {
                int before = Math.floorMod(i - 1, ring.size());
                List<Corner> ear = List.of(ring.get(before), ring.get(i), at(ring, i + 1));
                ways.set(before, join(join(ear, ways.get(before)), ways.get(i)));
                ring.remove(i);
                ways.remove(i);
            }
        }
        // The last ear has a third neighbour, across the side from its last corner to its first.
        ways.sort(Comparator.comparingInt(List::size));
        pieces.add(ConvexPiece.of(join(ways.getLast(), ways.getFirst())));
        return List.copyOf(pieces);
    }

    private boolean isEar(int index) {
        Corner a = at(ring, index - 1);
        Corner b = ring.get(index);
        Corner c = at(ring, index + 1);
        return turn(a, b, c) > 0
                && ring.stream()
                        .filter(other -> !other.equals(a) && !other.equals(b) && !other.equals(c))
                        .noneMatch(other -> turn(c, a, other) >= 0 && turn(a, b, other) >= 0 && turn(b, c, other) >= 0);
    }

    /** Puts a way in place of the piece's side that has the same ends. If that would dent it, the way is a piece itself. */
    private List<Corner> join(List<Corner> piece, List<Corner> way) {
        var joined = new ArrayList<>(piece);
        int start = piece.indexOf(way.getFirst());
        joined.addAll(start + 1, way.subList(1, way.size() - 1));
        if (turnAt(joined, start) >= 0 && turnAt(joined, start + way.size() - 1) >= 0) {
            return joined;
        }
        pieces.add(ConvexPiece.of(way));
        return piece;
    }

    private static int turnAt(List<Corner> corners, int index) {
        return turn(at(corners, index - 1), at(corners, index), at(corners, index + 1));
    }

    private static Corner at(List<Corner> corners, int index) {
        return corners.get(Math.floorMod(index, corners.size()));
    }
}
