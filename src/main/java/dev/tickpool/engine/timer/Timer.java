package dev.tickpool.engine.timer;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.OwnTime;
import org.jspecify.annotations.Nullable;

/** A call that waits for its time: once, again and again, or as a coroutine. It belongs to one life, or to the world. */
public final class Timer extends DueEntry {
    /** Null if it belongs to the world. */
    final @Nullable Actor actor;

    /** Null for a coroutine. */
    final @Nullable Runnable call;

    final @Nullable Coroutine coroutine;
    /** In units; 0 if it does not repeat. */
    final long period;

    boolean over;
    boolean running;
    boolean paused;
    /** Whether it is a coroutine that waits for the next tick, however much of its owner's time that takes. */
    boolean waitsForTick;
    /** The world's time at which it was set. */
    long setAt;
    /** Its owner's time at which it was last paused. */
    long pausedAt;
    /** Where it stands among its owner's timers. */
    int index;

    Timer(@Nullable Actor actor, @Nullable Runnable call, @Nullable Coroutine coroutine, long period) {
        this.actor = actor;
        this.call = call;
        this.coroutine = coroutine;
        this.period = period;
    }

    OwnTime time() {
        return actor == null ? OwnTime.WORLD : actor.ownTime();
    }
}
