package dev.tickpool.script;

import dev.tickpool.engine.error.ScriptError;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A fixed number of threads with large stacks, on which worlds run. Tasks start in the order given. A thread that is
 * stuck in a script call that cannot be cancelled is abandoned and replaced, and its task fails with a {@link
 * ScriptError}; that task's world must then be dropped without being closed.
 */
public final class SimulationThreads implements AutoCloseable {
    /** So that how deep a script can recurse does not depend on how warm the JIT is, for any sane depth. */
    private static final long STACK_BYTES = 32L << 20;

    private record Task<T extends @Nullable Object>(Supplier<T> work, CompletableFuture<T> result) {
        void run() {
            try {
                if (!result.isDone()) {
                    result.complete(work.get());
                }
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        }
    }

    private static final Task<?> QUIT = new Task<>(() -> true, new CompletableFuture<>());

    /** One of the threads. */
    final class Worker extends Thread {
        private volatile @Nullable Task<?> current;
        private volatile boolean abandoned;

        private Worker() {
            super(null, null, "simulation-" + started.incrementAndGet(), STACK_BYTES);
            setDaemon(true);
        }

        @Override
        public void run() {
            while (!abandoned && runNext()) {
                current = null;
            }
        }

        void abandon(ScriptError error) {
            abandoned = true;
            new Worker().start();
            Task<?> task = current;
            if (task != null) {
                // On a thread of its own, since whatever waits for the result runs where it is completed.
                Thread.ofPlatform().daemon().start(() -> task.result.completeExceptionally(error));
            }
        }

        private boolean runNext() {
            try {
                Task<?> task = tasks.take();
                if (task.equals(QUIT)) {
                    tasks.add(QUIT);
                    return false;
                }
                current = task;
                task.run();
            } catch (InterruptedException _) {
                // Cancelling a script interrupts its thread, and that can arrive after the script has stopped.
            }
            return true;
        }
    }

    private final BlockingQueue<Task<?>> tasks = new LinkedBlockingQueue<>();
    private final AtomicInteger started = new AtomicInteger();
    private boolean closed;

    public SimulationThreads(int count) {
        for (int i = 0; i < count; i++) {
            new Worker().start();
        }
    }

    public synchronized <T extends @Nullable Object> CompletableFuture<T> submit(Supplier<T> task) {
        if (closed) {
            return CompletableFuture.failedFuture(new RejectedExecutionException("the simulation threads are closed"));
        }
        var result = new CompletableFuture<T>();
        tasks.add(new Task<>(task, result));
        return result;
    }

    /** Runs the task and waits for it, throwing what it threw. */
    public <T extends @Nullable Object> T call(Supplier<T> task) {
        try {
            return submit(task).join();
        } catch (CompletionException e) {
            switch (e.getCause()) {
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw e;
            }
        }
    }

    /** Takes no more tasks; the threads end once those already given are done. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            tasks.add(QUIT);
        }
    }
}
