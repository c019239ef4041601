package dev.tickpool.world.live;

import java.util.concurrent.CompletionException;

/** Futures hand a failure on inside a wrapper. */
final class Failures {
    private Failures() {}

    static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
