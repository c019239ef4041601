package dev.tickpool.api;

/** A {@link Poolable} that ticks. */
public interface Tickable {
    /** Runs once a tick, or as the tick interval says; {@code dt} is the seconds since the last run. */
    void onTick(Actor actor, double dt);
}
