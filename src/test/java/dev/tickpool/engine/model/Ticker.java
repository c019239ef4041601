package dev.tickpool.engine.model;

import dev.tickpool.api.TickGroup;
import java.util.HashSet;
import java.util.Set;

/** A tick function in the model. */
final class Ticker {
    final Life life;
    /** 0 for the actor, 1 for its component. */
    final int part;

    final Set<Ticker> prerequisites = new HashSet<>();
    private final double intervalTicks;
    TickGroup group;
    boolean enabled = true;

    private long firstRun;
    private long lastRun;
    private int runs;

    Ticker(Life life, int part, TickGroup group, double intervalTicks) {
        this.life = life;
        this.part = part;
        this.group = group;
        this.intervalTicks = intervalTicks;
    }

    String name() {
        return life.id + (part == 0 ? "" : ".part");
    }

    /** Prerequisites are only added from a higher rank to a lower, so none closes a cycle. */
    int rank() {
        return (life.id * 37 + part * 11) % 23;
    }

    boolean waitsFor(Ticker other) {
        return life.active && (this == other || prerequisites.stream().anyMatch(each -> each.waitsFor(other)));
    }

    boolean isDue(long tick) {
        return life.active && enabled && (runs == 0 || tick >= firstRun + runs * intervalTicks);
    }

    /** Gives the ticks since its last run. */
    long run(long tick) {
        if (runs++ == 0) {
            firstRun = tick;
            lastRun = tick - 1;
        }
        long elapsed = tick - lastRun;
        lastRun = tick;
        return elapsed;
    }

    void disable() {
        enabled = false;
        runs = 0;
    }
}
