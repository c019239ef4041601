package dev.tickpool.world.live;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A lock that holds no thread: each piece of work starts when the one before it has ended, however that ended, and
 * sees all that it wrote.
 */
final class Turns {
    private final AtomicReference<CompletableFuture<Boolean>> last =
            new AtomicReference<>(CompletableFuture.completedFuture(true));
    private final AtomicInteger pending = new AtomicInteger();

    <T extends @Nullable Object> CompletableFuture<T> take(Supplier<CompletableFuture<T>> work) {
        pending.incrementAndGet();
        var ended = new CompletableFuture<Boolean>();
        return last.getAndSet(ended)
                .thenCompose(_ -> work.get())
                .whenComplete((_, _) -> {
                    pending.decrementAndGet();
                    ended.complete(true);
                })
                // A caller that cancels the copy cannot keep the turn from ending.
                .copy();
    }

    /** The turns that are waiting, and the one that is running. */
    int pending() {
        return pending.get();
    }
}
