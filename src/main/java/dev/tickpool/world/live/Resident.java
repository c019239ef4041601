package dev.tickpool.world.live;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.document.InputError;
import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.Stage;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A simulation that is in memory, and the only way to reach it: as one task at a time on the simulation threads. */
final class Resident {
    /** How long one world keeps a thread before others get their turn. */
    private static final long SLICE_NANOS = 10_000_000;

    private static final long BRIEF_NANOS = 250_000;
    /** One long task may only have lost its core for a while. After this many, the next is taken to be long too. */
    private static final int LONG_AS_A_RULE = 3;

    /** Work that can stop between ticks and go on later. */
    interface Sliced<T> {
        /** Works while there is time left, and gives null if there is more to do. */
        @Nullable
        T slice(Stage stage, BooleanSupplier timeLeft);
    }

    private final SimulationThreads threads;
    private final Stage stage;
    private final Footprint footprint;

    /** Still true after a task's future has failed, if its thread was abandoned. */
    private volatile boolean inUse;

    private volatile boolean broken;
    private long longInARow = LONG_AS_A_RULE;
    private long logMark;

    Resident(SimulationThreads threads, Stage stage, Footprint footprint) {
        this.threads = threads;
        this.stage = stage;
        this.footprint = footprint;
    }

    /** A script error comes out as a {@link ScriptFailure}. */
    <T extends @Nullable Object> CompletableFuture<T> run(Function<Stage, T> work) {
        return threads.submit(() -> use(work), longInARow < LONG_AS_A_RULE)
                .exceptionallyCompose(failure -> CompletableFuture.failedFuture(explain(Failures.unwrap(failure))));
    }

    private <T extends @Nullable Object> T use(Function<Stage, T> work) {
        inUse = true;
        long start = System.nanoTime();
        try {
            return footprint.measure(() -> work.apply(stage));
        } finally {
            longInARow = System.nanoTime() - start < BRIEF_NANOS ? 0 : longInARow + 1;
            inUse = false;
        }
    }

    private Throwable explain(Throwable failure) {
        broken |= !(failure instanceof Refusal || failure instanceof InputError);
        return failure instanceof ScriptError error
                ? new ScriptFailure(
                        error, inUse ? List.of() : stage.simulation().logSince(logMark))
                : failure;
    }

    <T> CompletableFuture<T> runInSlices(Sliced<T> work) {
        var result = new CompletableFuture<T>();
        nextSlice(work, result);
        return result;
    }

    // Not thenCompose, whose chain would grow by a link with each slice.
    private <T> void nextSlice(Sliced<T> work, CompletableFuture<T> result) {
        var _ = this.<@Nullable T>run(stage -> {
                    long end = System.nanoTime() + SLICE_NANOS;
                    return work.slice(stage, () -> System.nanoTime() - end < 0);
                })
                .whenComplete((done, failure) -> {
                    if (failure != null) {
                        result.completeExceptionally(failure);
                    } else if (done != null) {
                        result.complete(done);
                    } else {
                        nextSlice(work, result);
                    }
                });
    }

    /** Starts a request's share of the log. */
    void markLog() {
        logMark = stage.simulation().logCount();
    }

    /** For a task that is running: the summary with that share. */
    Summary summary() {
        return stage.summary(logMark);
    }

    /** Whether a task failed half-way, so that the simulation is of no further use. */
    boolean broken() {
        return broken;
    }

    void close() {
        if (!inUse) {
            stage.simulation().close();
        }
    }
}
