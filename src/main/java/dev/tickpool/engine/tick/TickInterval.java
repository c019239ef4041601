package dev.tickpool.engine.tick;

import dev.tickpool.engine.timer.Clock;

/** When one tick function falls due. */
final class TickInterval {
    private double seconds;
    private long interval;
    /** The tick of the last run; -1 before the first. It is not kept up while {@link #steady} holds. */
    private long lastRun = -1;

    private long due;
    private long elapsedTicks;
    private boolean steady;

    TickInterval(double seconds, long interval) {
        this.seconds = seconds;
        this.interval = interval;
    }

    double seconds() {
        return seconds;
    }

    /** Whether it runs in every tick with one tick's dt, so that a schedule with it in can be used again. */
    boolean steady() {
        return steady;
    }

    /** The ticks that the latest run stands for. */
    long elapsedTicks() {
        return elapsedTicks;
    }

    boolean dueIn(long tick) {
        return steady || lastRun < 0 || due <= tick * Clock.UNITS_PER_TICK;
    }

    void runIn(long tick) {
        if (steady) {
            return;
        }
        long now = tick * Clock.UNITS_PER_TICK;
        if (lastRun < 0 || interval == 0) {
            due = now + interval;
        } else {
            due += ((now - due) / interval + 1) * interval;
        }
        elapsedTicks = lastRun < 0 ? 1 : tick - lastRun;
        lastRun = tick;
        steady = interval == 0 && elapsedTicks == 1;
    }

    void change(double newSeconds, long newInterval, long tick) {
        seconds = newSeconds;
        if (newInterval != interval) {
            if (steady) {
                lastRun = tick;
                steady = false;
            }
            interval = newInterval;
            due = lastRun * Clock.UNITS_PER_TICK + interval;
        }
    }

    void restart() {
        lastRun = -1;
        steady = false;
    }
}
