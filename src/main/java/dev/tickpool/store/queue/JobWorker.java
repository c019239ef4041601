package dev.tickpool.store.queue;

import com.github.kagkarlsson.scheduler.Clock;
import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionContext;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.queue.JobEnding;
import dev.tickpool.runner.NoRunner;
import dev.tickpool.runner.Runners;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** The workers' side of the queue. */
public final class JobWorker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobWorker.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 5;

    /** A batch that has lost so many workers in a row is probably what kills them, as a world with a bean can. */
    private static final int MOST_WORKERS_LOST = 10;

    private final String name = processName();
    private final Clock clock;
    private final JobTables tables;
    private final BatchRunner runner;
    private final Scheduler scheduler;
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("job-watcher").daemon().factory());
    private volatile boolean closing;

    /** Another worker takes over a batch after five heartbeats are missed. */
    public JobWorker(DataSource database, Runners runners, WorldLimits limits, int threadCount, Duration heartbeat) {
        clock = DatabaseClock.of(database);
        tables = new JobTables(database);
        runner = new BatchRunner(tables, () -> new ParallelRuns(runners, threadCount, limits));
        var task = Tasks.custom(Batch.TASK)
                .onDeadExecution(this::revive)
                .onFailure((failure, operations) -> retryUncounted(failure, operations, RETRY))
                .execute(this::execute);
        scheduler = Scheduler.create(database, task)
                .tableName(JobTables.TASKS)
                .schedulerName(new SchedulerName.Fixed(name))
                .clock(clock)
                .threads(threadCount)
                .executorService(Executors.newFixedThreadPool(threadCount, batchThreads()))
                .enablePriority()
                .pollingInterval(POLL)
                .heartbeatInterval(heartbeat)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .addSchedulerListener(new QueueLog())
                .shutdownMaxWait(limits.tickCpu())
                .build();
    }

    /** The scheduler lets a failure to claim a batch end the thread, and claims it again at a later poll. */
    private static ThreadFactory batchThreads() {
        return Thread.ofPlatform()
                .name("job-batch-", 1)
                .uncaughtExceptionHandler((_, failure) -> LOG.debug("a batch could not be claimed", failure))
                .factory();
    }

    /** The scheduler's own default waits for a name server. A restarted container has the same host name and pid. */
    private static String processName() {
        return System.getenv().getOrDefault("HOSTNAME", "local") + ":"
                + Integer.toHexString(ThreadLocalRandom.current().nextInt()) + ":"
                + ProcessHandle.current().pid();
    }

    public void start() {
        scheduler.start();
        var _ = watcher.scheduleWithFixedDelay(this::stopEndedJobs, 0, POLL.toMillis(), TimeUnit.MILLISECONDS);
    }

    public void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    private CompletionHandler<Void> execute(TaskInstance<Void> task, ExecutionContext context) {
        var batch = Batch.of(task);
        try {
            if (context.getExecution().consecutiveFailures >= MOST_WORKERS_LOST) {
                tables.end(
                        batch.job(),
                        JobEnding.failed("a part of the job was lost with its worker " + MOST_WORKERS_LOST
                                + " times; the workers may be short of memory"));
            }
            runner.run(batch);
        } catch (CancellationException cancelled) {
            if (closing) {
                return (completion, operations) -> operations.reschedule(completion, clock.now());
            }
        } catch (DataAccessException | NoRunner passing) {
            LOG.warn(
                    "job {} will be tried again, since {}{}",
                    batch.job(),
                    passing instanceof NoRunner ? "" : "the database failed: ",
                    NestedExceptionUtils.getMostSpecificCause(passing).getMessage());
            throw passing;
        } catch (OutOfMemoryError _) {
            tables.end(batch.job(), JobEnding.failed("the job's results do not fit in its worker's heap"));
        } catch (RuntimeException | Error bug) {
            LOG.error("job {} failed", batch.job(), bug);
            tables.end(batch.job(), JobEnding.failed("this is a fault in Tickpool; the worker's log has more"));
        }
        return new CompletionHandler.OnCompleteRemove<>();
    }

    /** A batch of this very worker has missed its heartbeats only because the database was away. */
    private void revive(ExecutionComplete dead, ExecutionOperations<Void> operations) {
        Execution execution = dead.getExecution();
        if (name.equals(execution.pickedBy)) {
            retryUncounted(dead, operations, Duration.ZERO);
        } else {
            LOG.warn(
                    "worker {} was lost, so its part of job {} is queued again",
                    execution.pickedBy,
                    Batch.of(execution.taskInstance).job());
            operations.reschedule(dead, clock.now());
        }
    }

    /** The scheduler has one count for failures of every kind, which is kept here for lost workers alone. */
    private void retryUncounted(ExecutionComplete failure, ExecutionOperations<Void> operations, Duration delay) {
        Instant now = clock.now();
        operations.reschedule(ExecutionComplete.success(failure.getExecution(), now, now), now.plus(delay));
    }

    private void stopEndedJobs() {
        try {
            runner.stopEndedJobs();
        } catch (DataAccessException failure) {
            LOG.debug("cannot see whether jobs were cancelled", failure);
        }
    }

    /** Ends the runs in hand, and gives their batches back for another worker to take at once. */
    @Override
    public void close() {
        closing = true;
        runner.stopAll();
        scheduler.stop();
        watcher.shutdownNow();
    }
}
