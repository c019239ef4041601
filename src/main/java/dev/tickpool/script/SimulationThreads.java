package dev.tickpool.script;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of threads with large stacks, on which worlds run. Tasks start in the order given. A thread that is
 * stuck in a script call that cannot be cancelled is abandoned and replaced, and its task fails with a {@link
 * ScriptError}; that task's world must then be dropped without being closed.
 */
public final class SimulationThreads implements AutoCloseable {
    public SimulationThreads(int count) {}

    public <T extends @Nullable Object> CompletableFuture<T> submit(Supplier<T> task) {
        throw new UnsupportedOperationException();
    }

    /** Runs the task and waits for it, throwing what it threw. */
    public <T extends @Nullable Object> T call(Supplier<T> task) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
