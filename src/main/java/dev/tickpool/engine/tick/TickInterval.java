package dev.tickpool.engine.tick;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.timer.Clock;

/** When one tick function falls due. Its times are in units of its actor's own time. */
final class TickInterval {
    /** A tick's length that is this near a whole number of units is that number, but for a double's rounding. */
    private static final double WHOLE = 1e-8;

    private final Actor actor;
    private double seconds;
    private long interval;
    /** The time of the last run; -1 before the first. It is not kept up while {@link #steady} holds. */
    private long lastRun = -1;

    private long due;
    private long elapsed;
    private boolean steady;

    TickInterval(Actor actor, double seconds, long interval) {
        this.actor = actor;
        this.seconds = seconds;
        this.interval = interval;
    }

    double seconds() {
        return seconds;
    }

    /** Whether it runs in every tick with the same dt, so that a schedule with it in can be used again. */
    boolean steady() {
        return steady;
    }

    boolean frozen() {
        return actor.ownTime().frozen();
    }

    /** The time that the latest run stands for. */
    long elapsed() {
        return elapsed;
    }

    boolean dueIn(long tick) {
        return steady || (!frozen() && (lastRun < 0 || due <= timeOf(tick)));
    }

    void runIn(long tick) {
        if (steady) {
            return;
        }
        long now = timeOf(tick);
        if (lastRun < 0 || interval == 0) {
            due = now + interval;
        } else {
            due += ((now - due) / interval + 1) * interval;
        }
        double oneTick = actor.timeScale() * Clock.UNITS_PER_TICK;
        elapsed = lastRun < 0 ? Math.round(oneTick) : now - lastRun;
        lastRun = now;
        steady = interval == 0 && elapsed > 0 && Math.abs(elapsed - oneTick) < WHOLE;
    }

    void change(double newSeconds, long newInterval, long tick) {
        seconds = newSeconds;
        if (newInterval != interval) {
            unsettle(tick);
            interval = newInterval;
            due = lastRun + interval;
        }
    }

    /** For a change in this tick after which its runs may differ. */
    void unsettle(long tick) {
        if (steady) {
            lastRun = timeOf(tick);
            steady = false;
        }
    }

    void restart() {
        lastRun = -1;
        steady = false;
    }

    private long timeOf(long tick) {
        return actor.ownTime().at(tick * Clock.UNITS_PER_TICK);
    }
}
