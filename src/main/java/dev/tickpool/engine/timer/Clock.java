package dev.tickpool.engine.timer;

import dev.tickpool.engine.actor.OwnTime;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;

/** The tick, and durations as whole units. */
public final class Clock {
    /** Divisible by 1,000 and by each number up to 16, so milliseconds and simple fractions of a second are exact. */
    public static final long UNITS_PER_TICK = 18_018_000;
    /** A duration that never ends. Adding it to a time does not overflow. */
    public static final long NEVER = Long.MAX_VALUE / 2;

    private static final double LONGEST_TICKS = 0x1p32;

    private final int tickRate;
    private long tick;

    public Clock(int tickRate) {
        this.tickRate = tickRate;
    }

    public void advance() {
        tick++;
    }

    public long tick() {
        return tick;
    }

    public int tickRate() {
        return tickRate;
    }

    /** In units. */
    public long now() {
        return tick * UNITS_PER_TICK;
    }

    /** The world's time at which a life's time reaches {@code ownDue}, in the first tick that is not too early. */
    long dueOf(OwnTime time, long ownDue) {
        if (ownDue >= NEVER) {
            return ownDue;
        }
        long due = time.worldTimeOf(ownDue);
        if (due >= NEVER || time.scale() == 1) {
            return Math.min(due, NEVER);
        }
        // Rounding may have put it just across the edge of a tick.
        long tickEnd = Math.ceilDiv(due, UNITS_PER_TICK) * UNITS_PER_TICK;
        long tickStart = tickEnd - UNITS_PER_TICK;
        if (time.at(tickEnd) < ownDue) {
            return tickEnd + 1;
        }
        return tickStart >= now() && time.at(tickStart) >= ownDue ? tickStart : due;
    }

    public double seconds() {
        return secondsIn(tick);
    }

    public double secondsIn(long ticks) {
        return (double) ticks / tickRate;
    }

    public double secondsOf(long units) {
        return (double) units / (tickRate * UNITS_PER_TICK);
    }

    /** A duration in units; {@code what} names it in a refusal. */
    public long units(double seconds, String what) {
        if (!(seconds >= 0)) {
            throw Refusal.invalid(what + " must be 0 or more seconds, but is " + Words.number(seconds));
        }
        if (seconds * tickRate > LONGEST_TICKS) {
            return NEVER;
        }
        return seconds == 0 ? 0 : Math.max(1, Math.round(seconds * (tickRate * UNITS_PER_TICK)));
    }
}
