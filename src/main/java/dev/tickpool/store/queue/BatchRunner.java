package dev.tickpool.store.queue;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.queue.JobEnding;
import dev.tickpool.store.queue.JobTables.Stored;
import dev.tickpool.text.Json;
import dev.tickpool.tool.JobRequest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.core.JacksonException;

/** Does a batch's work. Every step may be repeated, or be taken by two workers at once. */
final class BatchRunner {
    private static final int JOBS_REMEMBERED = 8;

    /** A job's batches share their runs, so that one which brings a runner down has the next played alone. */
    private record Begun(JobRequest<?> request, ParallelRuns runs) {}

    private final JobTables tables;
    private final Supplier<ParallelRuns> newRuns;
    private final SequencedMap<String, Begun> recent = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Batch, ParallelRuns> inHand = new ConcurrentHashMap<>();
    private volatile boolean stopped;

    BatchRunner(JobTables tables, Supplier<ParallelRuns> newRuns) {
        this.tables = tables;
        this.newRuns = newRuns;
    }

    /** Throws a {@link CancellationException} if its job ends meanwhile, or all is stopped. */
    void run(Batch batch) {
        if (tables.isOpen(batch.job())) {
            begin(batch.job()).ifPresent(begun -> {
                inHand.put(batch, begun.runs());
                try {
                    if (stopped) {
                        throw new CancellationException();
                    }
                    run(begun.request(), batch, begun.runs());
                } finally {
                    inHand.remove(batch);
                }
            });
        }
    }

    /** A job is cancelled in the database, perhaps by another process. */
    void stopEndedJobs() {
        inHand.forEach((batch, runs) -> {
            if (!tables.isOpen(batch.job())) {
                runs.close();
            }
        });
    }

    void stopAll() {
        stopped = true;
        inHand.values().forEach(ParallelRuns::close);
    }

    private synchronized Optional<Begun> begin(String id) {
        if (!recent.containsKey(id)) {
            tables.begin(id).ifPresent(request -> recent.put(id, new Begun(JobRequest.stored(request), newRuns.get())));
            if (recent.size() > JOBS_REMEMBERED) {
                recent.pollFirstEntry();
            }
        }
        return Optional.ofNullable(recent.get(id));
    }

    private <A> void run(JobRequest<A> request, Batch batch, ParallelRuns runs) {
        run(request.job(), batch, runs, report -> request.ending(report, runs));
    }

    private <R, A> void run(Job<R, A> job, Batch batch, ParallelRuns runs, Function<A, JobEnding> ending) {
        var stored = tables.storedUnits(batch);
        for (int unit = batch.first(); unit < batch.end(); unit++) {
            if (!stored.contains(unit)) {
                tables.store(batch.job(), new Stored(unit, Json.text(runs.run(job, unit))));
            }
        }
        // Whoever stores the last result sees them all. If that worker dies here, its batch is revived and comes back.
        boolean complete = tables.find(batch.job())
                .filter(state -> !state.status().hasEnded() && state.progress().done() == job.units())
                .isPresent();
        if (complete) {
            var results = tables.allResults(batch.job())
                    .map(result -> read(result, job.resultType()).orElseGet(() -> runs.run(job, result.unit())));
            tables.end(batch.job(), ending.apply(job.conclude(results, runs)));
            forget(batch.job());
        }
    }

    /** Empty for a result that another release stored in another shape, whose unit must then be run again. */
    private static <R> Optional<R> read(Stored stored, Class<R> type) {
        try {
            return Optional.of(Json.MAPPER.readValue(stored.json(), type))
                    .filter(result -> Json.text(result).equals(stored.json()));
        } catch (JacksonException _) {
            return Optional.empty();
        }
    }

    private synchronized void forget(String id) {
        recent.remove(id);
    }
}
