package dev.tickpool.runner;

import java.util.concurrent.atomic.AtomicLong;

/** A value that many requests share, such as a job. It crosses to a runner once, and after that only its id does. */
public record SharedValue<T>(long id, T content) {
    private static final AtomicLong IDS = new AtomicLong();

    /** The content must not change. */
    public static <T> SharedValue<T> of(T content) {
        return new SharedValue<>(IDS.incrementAndGet(), content);
    }
}
