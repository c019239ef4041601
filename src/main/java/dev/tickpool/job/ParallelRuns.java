package dev.tickpool.job;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.play.Outcome;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.runner.Runaway;
import dev.tickpool.runner.Runners;
import dev.tickpool.runner.Seat;
import dev.tickpool.runner.SharedValue;
import dev.tickpool.runner.Task;
import dev.tickpool.runner.Workspace;
import dev.tickpool.text.InputError;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has the runners do one command's or one job's work, a bounded number of pieces at a time. */
public final class ParallelRuns implements AutoCloseable {
    /** Enough runs in flight that one slow run at the head of the order does not leave threads idle. */
    private static final int RUNS_AHEAD_PER_THREAD = 16;

    private record Sent<T>(RemoteCall<T> call, WorldLimits limits) implements Task<T> {
        @Override
        public T runIn(Workspace workspace) {
            return call.run(new WorldOpener(workspace, limits));
        }
    }

    private record Unit<R>(SharedValue<? extends Job<R, ?>> job, int number) implements RemoteCall<R> {
        @Override
        public R run(WorldOpener opener) {
            return job.content().run(number, opener);
        }
    }

    private final Runners runners;
    private final int threads;
    private final WorldLimits limits;
    private final Progress progress;
    private final Semaphore freeThreads;
    private final Set<Seat> seats = ConcurrentHashMap.newKeySet();
    private final Map<Job<?, ?>, SharedValue<?>> sharedJobs = Collections.synchronizedMap(new IdentityHashMap<>());
    /** After a run has brought its runner down the next is likely to, so it is given a runner to itself. */
    private volatile boolean lastRanAway;

    private volatile @Nullable RuntimeException ending;

    public ParallelRuns(Runners runners, int threads, WorldLimits limits) {
        this(runners, threads, limits, (_, _, _) -> {});
    }

    public ParallelRuns(Runners runners, int threads, WorldLimits limits, Progress progress) {
        this.progress = progress;
        this.runners = runners;
        this.threads = threads;
        this.limits = limits;
        freeThreads = new Semaphore(threads, true);
    }

    /** Plays all of a job. */
    public <R, A> A answer(Job<R, A> job) {
        return job.conclude(results(job), this);
    }

    /**
     * Plays a job's units side by side as the stream is read, and gives their results in order. Each unit that brings
     * its runner down costs some seconds, so two with neighbouring numbers end the work: the scenario is then at fault,
     * and not a seed.
     */
    public <R> Stream<R> results(Job<R, ?> job) {
        Set<Integer> runaways = ConcurrentHashMap.newKeySet();
        var done = new AtomicInteger();
        progress.show(0, job.units(), job.unitName());
        Stream<R> results = inParallel(
                IntStream.range(0, job.units()).boxed(),
                unit -> run(job, unit, runaway -> {
                    runaways.add(unit);
                    if (runaways.contains(unit - 1) || runaways.contains(unit + 1)) {
                        end(new InputError("stopped, since 2 runs in a row failed like this: " + runaway.getMessage()));
                        checkWanted();
                    }
                }));
        return results.peek(_ -> progress.show(done.incrementAndGet(), job.units(), job.unitName()));
    }

    /** Plays one unit. */
    public <R> R run(Job<R, ?> job, int unit) {
        return run(job, unit, _ -> {});
    }

    private <R> R run(Job<R, ?> job, int unit, Consumer<Runaway> onRunaway) {
        @SuppressWarnings("unchecked") // Each job is the content of its own shared value.
        var shared = (SharedValue<Job<R, ?>>) sharedJobs.computeIfAbsent(job, SharedValue::of);
        return switch (attempt(new Unit<>(shared, unit))) {
            case Outcome.Done(R result) -> result;
            case Outcome.Failed(RuntimeException failure) -> {
                if (failure instanceof Runaway runaway) {
                    onRunaway.accept(runaway);
                }
                yield job.failed(unit, failure, this);
            }
        };
    }

    /** As {@link #call}, with trouble in the user's scenario as an outcome. */
    public <T> Outcome<T> attempt(RemoteCall<T> call) {
        return Outcome.of(() -> call(call));
    }

    /** Waits for a free thread and for the result, throwing what the call threw. */
    public <T> T call(RemoteCall<T> call) {
        takeThread();
        Seat seat = runners.seat();
        seats.add(seat);
        try {
            checkWanted();
            T result = (lastRanAway ? seat.confined() : seat).call(new Sent<>(call, limits));
            lastRanAway = false;
            return result;
        } catch (Runaway runaway) {
            lastRanAway = true;
            throw runaway;
        } catch (CancellationException cancelled) {
            checkWanted();
            throw cancelled;
        } finally {
            seats.remove(seat);
            seat.close();
            freeThreads.release();
        }
    }

    /** Maps side by side, keeping the order. */
    public <T, R> Stream<R> inParallel(Stream<T> inputs, Function<T, R> run) {
        return inputs.gather(Gatherers.mapConcurrent(threads * RUNS_AHEAD_PER_THREAD, run));
    }

    private void takeThread() {
        try {
            freeThreads.acquire();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void checkWanted() {
        RuntimeException reason = ending;
        if (reason != null) {
            throw reason;
        }
    }

    private synchronized void end(RuntimeException reason) {
        if (ending == null) {
            ending = reason;
        }
        seats.forEach(Seat::close);
    }

    /** Ends every run at its next tick, and its caller's wait at once with a {@link CancellationException}. */
    @Override
    public void close() {
        end(new CancellationException());
    }
}
