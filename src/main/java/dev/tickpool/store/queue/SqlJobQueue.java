package dev.tickpool.store.queue;

import static java.util.Objects.requireNonNull;

import com.github.kagkarlsson.scheduler.Clock;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.exceptions.DbSchedulerException;
import com.github.kagkarlsson.shaded.jdbc.SQLRuntimeException;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.job.queue.JobLimits;
import dev.tickpool.job.queue.JobQueue;
import dev.tickpool.job.queue.JobState;
import dev.tickpool.server.Busy;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.text.Words;
import dev.tickpool.tool.Tools;
import dev.tickpool.world.journal.Unavailable;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The clients' side of the queue. */
public final class SqlJobQueue implements JobQueue {
    private static final Pattern ID = Pattern.compile("[0-9a-f]*");

    private final JobTables tables;
    private final TransactionTemplate transactions;
    private final SchedulerClient scheduler;
    private final Clock clock;
    private final JobLimits limits;
    private final Runnable wakeWorker;
    private final SecureRandom random = new SecureRandom();

    /** @param wakeWorker tells this process's worker of a new job, which others find when they next poll */
    public SqlJobQueue(DataSource database, JobLimits limits, Runnable wakeWorker) {
        this.limits = limits;
        this.wakeWorker = wakeWorker;
        clock = DatabaseClock.of(database);
        tables = new JobTables(database);
        transactions = new TransactionTemplate(new JdbcTransactionManager(database));
        // Through the proxy a job and its tasks are stored in one transaction, so a crash leaves both or neither.
        scheduler = SchedulerClient.Builder.create(new TransactionAwareDataSourceProxy(database))
                .tableName(JobTables.TASKS)
                .enablePriority()
                .build();
    }

    @Override
    public JobState submit(Submission request) {
        int units = request.units();
        if (units > limits.jobRuns()) {
            throw Refusal.limit("jobRuns", limits.jobRuns(), "the job has " + units + " runs");
        }
        String id = newId();
        Instant now = clock.now();
        try {
            transactions.executeWithoutResult(_ -> {
                if (tables.countOpen() >= limits.jobs()) {
                    throw new Busy("jobs", limits.jobs(), "too many jobs are waiting or running");
                }
                tables.insert(id, request);
                scheduler.scheduleBatch(Batch.tasks(id, units), now);
            });
        } catch (DbSchedulerException | SQLRuntimeException failure) {
            throw new Unavailable("the database failed: "
                    + NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
        }
        wakeWorker.run();
        return new JobState(id, request.kind(), JobState.Status.QUEUED, new JobState.Progress(0, units), null, null);
    }

    /** It starts with the time, so that ids sort by age. */
    private String newId() {
        return HexFormat.of().toHexDigits(System.currentTimeMillis()).substring(4)
                + HexFormat.of().toHexDigits(random.nextLong());
    }

    @Override
    public JobState find(String id) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .flatMap(tables::find)
                .orElseThrow(() -> Refusal.notFound("there is no job '" + id + "'"));
    }

    @Override
    public List<JobState> list(String afterId, int limit) {
        if (!ID.matcher(afterId).matches()) {
            throw Refusal.invalid("after: '" + afterId + "' is not a job's id");
        }
        return tables.list(afterId, limit);
    }

    @Override
    public List<Result> results(String id, long afterPlace, int limit) {
        var job = find(id);
        String key = requireNonNull(Tools.named(job.kind())).resultsKey();
        if (key != null) {
            return inReport(job, key).stream().skip(afterPlace).limit(limit).toList();
        }
        var rows = new ArrayList<Result>();
        for (var stored : tables.results(id, afterPlace, limit)) {
            if (!job.status().hasEnded() && stored.unit() != afterPlace + rows.size()) {
                break;
            }
            rows.add(new Result(stored.unit() + 1L, Objects.requireNonNull(Json.parse(stored.json()))));
        }
        return rows;
    }

    /** The items of the list, or the values of the object, under that key of the job's report. */
    private static List<Result> inReport(JobState job, String key) {
        var results = new ArrayList<Result>();
        if (job.report() != null) {
            Node all = Documents.json(job.report(), null, DocumentLimits.NONE).get(key);
            (all.isObject() ? all.entries().values() : all.items())
                    .forEach(item -> results.add(new Result(results.size() + 1L, item.object())));
        }
        return results;
    }

    @Override
    public String page(String id) {
        JobState job = find(id);
        String reason = job.report() == null
                ? "it is " + Words.of(job.status()) + ", with no report"
                : "an earlier release ran it; read its JSON report";
        return tables.page(id).orElseThrow(() -> Refusal.conflict("the job has no page, since " + reason));
    }

    @Override
    public JobState cancel(String id) {
        tables.cancel(find(id).id());
        return find(id);
    }

    @Override
    public void purge(String id) {
        cancel(id);
        transactions.executeWithoutResult(_ -> tables.delete(id));
    }
}
