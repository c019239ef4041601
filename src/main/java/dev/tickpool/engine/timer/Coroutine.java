package dev.tickpool.engine.timer;

/** Code that runs in pieces, with a wait after each. */
@FunctionalInterface
public interface Coroutine {
    double DONE = -1;

    /** Runs the next piece, and gives the seconds to wait, 0 for the next tick, or {@link #DONE}. */
    double resume();
}
