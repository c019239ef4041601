package dev.tickpool.job;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.runner.Parcel;
import dev.tickpool.runner.Runaway;
import dev.tickpool.runner.Runners;
import dev.tickpool.runner.Seat;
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
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Has the runners do one command's or one job's work, a bounded number of pieces at a time. */
public final class Crew implements AutoCloseable {
    /** Enough runs in flight that one slow run at the head of the order does not leave threads idle. */
    private static final int RUNS_AHEAD_PER_THREAD = 16;

    /** What to do when run after run brings its runner down, each at the cost of some seconds. */
    public enum Patience {
        /** Someone is waiting, so the second in a row ends the work: the scenario is at fault, not a seed. */
        SHORT(2),
        ENDLESS(Integer.MAX_VALUE);

        private final int runaways;

        Patience(int runaways) {
            this.runaways = runaways;
        }
    }

    private record Sent<T>(Errand<T> errand, WorldLimits limits) implements Task<T> {
        @Override
        public T runIn(Workspace workspace) {
            return errand.run(Bench.in(workspace, limits));
        }
    }

    private record Unit<R>(Parcel<? extends Job<R, ?>> job, int number) implements Errand<R> {
        @Override
        public R run(Bench bench) {
            return job.content().run(number, bench);
        }
    }

    private final Runners runners;
    private final int threads;
    private final WorldLimits limits;
    private final Patience patience;
    private final Semaphore freeThreads;
    private final Set<Seat> seats = ConcurrentHashMap.newKeySet();
    private final Map<Job<?, ?>, Parcel<?>> parcels = Collections.synchronizedMap(new IdentityHashMap<>());
    private final AtomicInteger runawaysInARow = new AtomicInteger();
    private volatile @Nullable RuntimeException ending;

    public Crew(Runners runners, int threads, WorldLimits limits, Patience patience) {
        this.runners = runners;
        this.threads = threads;
        this.limits = limits;
        this.patience = patience;
        freeThreads = new Semaphore(threads, true);
    }

    /** A unit that brings its runner down gets the result of one whose first world fails to open. */
    public <R> R run(Job<R, ?> job, int unit) {
        @SuppressWarnings("unchecked") // Each job is its own parcel's content.
        var parcel = (Parcel<Job<R, ?>>) parcels.computeIfAbsent(job, Parcel::of);
        try {
            return run(new Unit<>(parcel, unit));
        } catch (Runaway | ScriptError fatal) {
            return job.run(unit, Bench.failing(fatal, limits));
        }
    }

    /** As {@link #run(Errand)}, with trouble in the user's scenario as an outcome. */
    public <T> Outcome<T> attempt(Errand<T> errand) {
        return Outcome.of(() -> run(errand));
    }

    /** Waits for a free thread and for the result, throwing what the errand threw. */
    public <T> T run(Errand<T> errand) {
        takeThread();
        Seat seat = runners.seat();
        seats.add(seat);
        try {
            checkWanted();
            T result = (runawaysInARow.get() > 0 ? seat.confined() : seat).call(new Sent<>(errand, limits));
            runawaysInARow.set(0);
            return result;
        } catch (Runaway runaway) {
            if (runawaysInARow.incrementAndGet() >= patience.runaways) {
                end(new InputError("stopped, since " + patience.runaways + " runs in a row failed like this: "
                        + runaway.getMessage()));
            }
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
