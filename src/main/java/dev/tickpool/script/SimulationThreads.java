package dev.tickpool.script;

import dev.tickpool.engine.error.ScriptError;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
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

    /** Requests come in bursts, so a shorter run of tasks with no pause does not show that the threads are behind. */
    static final int SWAMPED_AFTER = 24;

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

        private boolean atLeisure() {
            return tasks.isEmpty();
        }

        private boolean swamped() {
            return tasks.takenInARow() >= SWAMPED_AFTER;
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

        /** Cancelling a script interrupts its thread, which can arrive after the script has stopped; taking drops it. */
        private boolean runNext() {
            Task<?> task = tasks.take();
            if (task != null) {
                current = task;
                task.run();
            }
            return task != null;
        }
    }

    private final TaskQueue<Task<?>> tasks = new TaskQueue<>(halfTheCores());
    private final AtomicInteger started = new AtomicInteger();

    public SimulationThreads(int count) {
        for (int i = 0; i < count; i++) {
            new Worker().start();
        }
    }

    /** Brief tasks start on this many threads, which leaves the other cores to those who bring them. */
    public static int halfTheCores() {
        return Math.ceilDiv(Runtime.getRuntime().availableProcessors(), 2);
    }

    /** Whether the caller is a simulation thread for which no task is waiting, so that it may as well block. */
    public static boolean atLeisure() {
        return Thread.currentThread() instanceof Worker worker && worker.atLeisure();
    }

    /** Whether the caller is a simulation thread and those cannot keep up, so that it should pass on what it can. */
    public static boolean swamped() {
        return Thread.currentThread() instanceof Worker worker && worker.swamped();
    }

    public <T extends @Nullable Object> CompletableFuture<T> submit(Supplier<T> task) {
        return submit(task, false);
    }

    /** A brief task, one that is likely to be over in a fraction of a millisecond, may wait for another that is. */
    public <T extends @Nullable Object> CompletableFuture<T> submit(Supplier<T> task, boolean brief) {
        var result = new CompletableFuture<T>();
        if (!tasks.offer(new Task<>(task, result), brief)) {
            result.completeExceptionally(new RejectedExecutionException("the simulation threads are closed"));
        }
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
    public void close() {
        tasks.close();
    }
}
