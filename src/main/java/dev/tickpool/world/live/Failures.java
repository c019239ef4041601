package dev.tickpool.world.live;

import java.util.concurrent.CompletionException;

/** Futures hand a failure on inside a wrapper. */
public final class Failures {
    private Failures() {}

    public static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }
}
