package dev.tickpool.engine.record;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.report.Drawing;
import dev.tickpool.engine.timer.Clock;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scripts have drawn that is still to be seen. Nothing in the world reads it, so it changes no result. */
public final class Drawings {
    private static final int MOST = 5_000;
    private static final int MOST_NUMBERS = 200_000;
    private static final int LONGEST_TEXT = 200;
    private static final int LONGEST_NAME = 40;

    /** @param until the first tick in which it is not shown */
    private record Timed(Drawing drawing, long until) {}

    /** As a script gives them. */
    public record Options(String category, @Nullable String color, double seconds) {}

    private final Clock clock;
    private final Holds holds;
    private final List<Timed> shown = new ArrayList<>();
    private boolean kept;
    private long sweptAt;
    private int numbers;
    private int weight;
    private long dropped;

    public Drawings(Clock clock, Holds holds) {
        this.clock = clock;
        this.holds = holds;
    }

    /** For a world that someone may look at. It must come before the world starts. */
    public void keep() {
        kept = true;
    }

    public boolean areKept() {
        return kept;
    }

    public void add(String kind, Options options, @Nullable String text, double[] given) {
        // What is drawn while a pool is filled belongs to no life.
        if (!kept || holds.isCreating()) {
            return;
        }
        sweep();
        if (shown.size() == MOST || numbers + given.length > MOST_NUMBERS) {
            dropped++;
            return;
        }
        Actor running = holds.running();
        var drawing = new Drawing(
                kind,
                running == null ? 0 : running.id(),
                Words.cut(options.category(), LONGEST_NAME),
                options.color() == null ? null : Words.cut(options.color(), LONGEST_NAME),
                text == null ? null : Words.cut(text, LONGEST_TEXT),
                given);
        long ticks = Math.ceilDiv(clock.units(options.seconds(), "a drawing's duration"), Clock.UNITS_PER_TICK);
        shown.add(new Timed(drawing, clock.tick() + Math.max(1, ticks)));
        count(drawing, 1);
    }

    /** For one that is too large even to hand over. */
    public void drop() {
        sweep();
        dropped++;
    }

    /** Those of the current tick, oldest first. */
    public List<Drawing> now() {
        sweep();
        return shown.stream().map(Timed::drawing).toList();
    }

    /** How many found no room in the current tick. */
    public long dropped() {
        sweep();
        return dropped;
    }

    /** The sum of their {@link Drawing#weight weights}. */
    public int weight() {
        sweep();
        return weight;
    }

    private void sweep() {
        if (sweptAt != clock.tick()) {
            sweptAt = clock.tick();
            dropped = 0;
            shown.removeIf(timed -> {
                if (timed.until() <= sweptAt) {
                    count(timed.drawing(), -1);
                }
                return timed.until() <= sweptAt;
            });
        }
    }

    private void count(Drawing drawing, int sign) {
        numbers += sign * drawing.numbers().length;
        weight += sign * drawing.weight();
    }
}
