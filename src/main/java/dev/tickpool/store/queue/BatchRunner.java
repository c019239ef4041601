package dev.tickpool.store.queue;

import dev.tickpool.job.Bench;
import dev.tickpool.job.Job;
import dev.tickpool.job.JobJson;
import dev.tickpool.job.queue.JobRequest;
import dev.tickpool.job.queue.Verdict;
import dev.tickpool.store.queue.JobTables.Stored;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;

/** Does a batch's work. Every step may be repeated, or be taken by two workers at once. */
final class BatchRunner {
    private static final int JOBS_REMEMBERED = 8;

    private final JobTables tables;
    private final SequencedMap<String, Job<?, ?>> recent = new LinkedHashMap<>(16, 0.75f, true);

    BatchRunner(JobTables tables) {
        this.tables = tables;
    }

    void run(Batch batch, Bench bench) {
        if (tables.isOpen(batch.job())) {
            job(batch.job()).ifPresent(job -> run(job, batch, bench));
        }
    }

    private synchronized Optional<Job<?, ?>> job(String id) {
        if (!recent.containsKey(id)) {
            tables.begin(id)
                    .ifPresent(
                            request -> recent.put(id, JobRequest.stored(request).job()));
            if (recent.size() > JOBS_REMEMBERED) {
                recent.pollFirstEntry();
            }
        }
        return Optional.ofNullable(recent.get(id));
    }

    private <R, A> void run(Job<R, A> job, Batch batch, Bench bench) {
        var stored = tables.storedUnits(batch);
        for (int unit = batch.first(); unit < batch.end(); unit++) {
            if (!stored.contains(unit)) {
                tables.store(batch.job(), new Stored(unit, JobJson.write(job.run(unit, bench))));
            }
        }
        // Whoever stores the last result sees them all. If that worker dies here, its batch is revived and comes back.
        boolean complete = tables.find(batch.job())
                .filter(state -> !state.status().hasEnded() && state.done() == state.total())
                .isPresent();
        if (complete) {
            var results = tables.allResults(batch.job()).map(result -> JobJson.read(result.json(), job.resultType()));
            tables.end(batch.job(), Verdict.of(job.conclude(results, bench)));
            forget(batch.job());
        }
    }

    private synchronized void forget(String id) {
        recent.remove(id);
    }
}
