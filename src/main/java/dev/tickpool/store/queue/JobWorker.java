package dev.tickpool.store.queue;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.ExecutionContext;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.Bench;
import dev.tickpool.job.queue.Verdict;
import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.Assembler;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;

/** The workers' side of the queue. It has simulation threads of its own, so no world waits behind a job's run. */
public final class JobWorker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobWorker.class);
    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 5;

    /** A batch that has lost so many workers in a row is probably what kills them. */
    private static final int MOST_ATTEMPTS = 10;

    private final Assembler assembler;
    private final WorldLimits limits;
    private final JobTables tables;
    private final BatchRunner runner;
    private final SimulationThreads threads;
    private final Scheduler scheduler;
    private final Map<Bench, String> jobsInHand = new ConcurrentHashMap<>();
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("job-watcher").daemon().factory());
    private volatile boolean closing;

    /** @param heartbeat another worker takes over a batch after five of these are missed */
    public JobWorker(
            DataSource database, Assembler assembler, WorldLimits limits, int threadCount, Duration heartbeat) {
        this.assembler = assembler;
        this.limits = limits;
        tables = new JobTables(database);
        runner = new BatchRunner(tables);
        threads = new SimulationThreads(threadCount);
        var task = Tasks.custom(Batch.TASK)
                .onDeadExecutionRevive()
                .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY))
                .execute(this::execute);
        scheduler = Scheduler.create(database, task)
                .tableName(JobTables.TASKS)
                .schedulerName(new SchedulerName.Fixed(processName()))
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

    /** Only for people who read the task table. The scheduler's own default waits for a name server. */
    private static String processName() {
        return System.getenv().getOrDefault("HOSTNAME", "local") + ":"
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
        var bench = new Bench(assembler, threads, 1, limits);
        jobsInHand.put(bench, batch.job());
        try {
            if (closing) {
                bench.cancel();
            }
            if (context.getExecution().consecutiveFailures >= MOST_ATTEMPTS) {
                tables.end(
                        batch.job(),
                        Verdict.failed("a part of the job was lost with its worker " + MOST_ATTEMPTS
                                + " times; the workers may be short of memory"));
            }
            runner.run(batch, bench);
        } catch (CancellationException cancelled) {
            if (closing) {
                return (completion, operations) -> operations.reschedule(completion, Instant.now());
            }
        } catch (DataAccessException failure) {
            LOG.warn(
                    "job {} will be tried again, since the database failed: {}",
                    batch.job(),
                    NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
            throw failure;
        } catch (RuntimeException bug) {
            LOG.error("job {} failed", batch.job(), bug);
            tables.end(batch.job(), Verdict.failed("this is a fault in Tickpool; the worker's log has more"));
        } finally {
            jobsInHand.remove(bench);
        }
        return new CompletionHandler.OnCompleteRemove<>();
    }

    /** A job is cancelled in the database, perhaps by another process. */
    private void stopEndedJobs() {
        try {
            jobsInHand.forEach((bench, job) -> {
                if (!tables.isOpen(job)) {
                    bench.cancel();
                }
            });
        } catch (DataAccessException failure) {
            LOG.debug("cannot see whether jobs were cancelled", failure);
        }
    }

    /** Ends the runs in hand at their next tick, and gives their batches back for another worker to take at once. */
    @Override
    public void close() {
        closing = true;
        jobsInHand.keySet().forEach(Bench::cancel);
        scheduler.stop();
        watcher.shutdownNow();
        threads.close();
    }
}
