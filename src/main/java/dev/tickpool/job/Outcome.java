package dev.tickpool.job;

/** How a run ended. */
public sealed interface Outcome<T> {
    record Done<T>(T value) implements Outcome<T> {}

    /** A script failed, or the world could not be built. */
    record Failed<T>(String error) implements Outcome<T> {}
}
