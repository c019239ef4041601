package dev.tickpool.store.queue;

import dev.tickpool.job.queue.JobEnding;
import dev.tickpool.job.queue.JobQueue;
import dev.tickpool.job.queue.JobState;
import dev.tickpool.job.queue.JobState.Status;
import dev.tickpool.text.Json;
import dev.tickpool.text.Words;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Jobs and their results. The same statements serve SQLite and PostgreSQL. */
final class JobTables {
    static final String TASKS = "tickpool_task";

    private static final int PAGE = 1000;
    private static final String OPEN = "status IN ('queued', 'running')";
    private static final String STATE = """
            id, kind, status, units, error,
            CASE WHEN status = 'done' THEN units ELSE (SELECT COUNT(*) FROM tickpool_result WHERE job = id) END AS done
            """;

    /** @param json the unit's result */
    record Stored(int unit, String json) {}

    private final JdbcClient sql;

    JobTables(DataSource database) {
        sql = JdbcClient.create(database);
    }

    void insert(String id, JobQueue.Submission job) {
        sql.sql("INSERT INTO tickpool_job (id, kind, status, units, request) VALUES (?, ?, 'queued', ?, ?)")
                .params(id, job.kind(), job.units(), job.request())
                .update();
    }

    Optional<JobState> find(String id) {
        return sql.sql("SELECT " + STATE + ", report FROM tickpool_job WHERE id = ?")
                .param(id)
                .query((row, _) -> state(row))
                .optional();
    }

    Optional<String> page(String id) {
        return sql.sql("SELECT page FROM tickpool_job WHERE id = ? AND page IS NOT NULL")
                .param(id)
                .query(String.class)
                .optional();
    }

    List<JobState> list(String afterId, int limit) {
        return sql.sql("SELECT " + STATE + ", NULL AS report FROM tickpool_job WHERE id > ? ORDER BY id LIMIT ?")
                .params(afterId, limit)
                .query((row, _) -> state(row))
                .list();
    }

    private static JobState state(ResultSet row) throws SQLException {
        String error = row.getString("error");
        return new JobState(
                row.getString("id"),
                row.getString("kind"),
                Objects.requireNonNull(Words.parse(Status.class, row.getString("status"))),
                new JobState.Progress(row.getInt("done"), row.getInt("units")),
                error == null ? null : String.valueOf(Json.parse(error)),
                row.getString("report"));
    }

    int countOpen() {
        return sql.sql("SELECT COUNT(*) FROM tickpool_job WHERE " + OPEN)
                .query(Integer.class)
                .single();
    }

    boolean isOpen(String id) {
        return sql.sql("SELECT 1 FROM tickpool_job WHERE id = ? AND " + OPEN)
                .param(id)
                .query(Integer.class)
                .optional()
                .isPresent();
    }

    /** Marks the job as running, and gives its request unless it has been purged. */
    Optional<String> begin(String id) {
        sql.sql("UPDATE tickpool_job SET status = 'running' WHERE id = ? AND status = 'queued'")
                .param(id)
                .update();
        return sql.sql("SELECT request FROM tickpool_job WHERE id = ?")
                .param(id)
                .query(String.class)
                .optional();
    }

    /** The first ending wins. The error is stored as JSON, since PostgreSQL's text cannot hold every character. */
    void end(String id, JobEnding ending) {
        sql.sql("UPDATE tickpool_job SET status = ?, report = ?, page = ?, error = ? WHERE id = ? AND " + OPEN)
                .param(Words.of(ending.error() == null ? Status.DONE : Status.FAILED))
                .param(ending.report())
                .param(ending.page())
                .param(ending.error() == null ? null : Json.text(ending.error()))
                .param(id)
                .update();
    }

    void cancel(String id) {
        sql.sql("UPDATE tickpool_job SET status = 'cancelled' WHERE id = ? AND " + OPEN)
                .param(id)
                .update();
    }

    void delete(String id) {
        sql.sql("DELETE FROM tickpool_result WHERE job = ?").param(id).update();
        sql.sql("DELETE FROM tickpool_job WHERE id = ?").param(id).update();
    }

    /** Does nothing if the unit has a result already, or the job has ended. */
    void store(String id, Stored result) {
        sql.sql("INSERT INTO tickpool_result (job, unit, result) SELECT id, ?, ? FROM tickpool_job WHERE id = ? AND "
                        + OPEN + " ON CONFLICT (job, unit) DO NOTHING")
                .params(result.unit(), result.json(), id)
                .update();
    }

    Set<Integer> storedUnits(Batch batch) {
        return sql.sql("SELECT unit FROM tickpool_result WHERE job = ? AND unit >= ? AND unit < ?")
                .params(batch.job(), batch.first(), batch.end())
                .query((row, _) -> row.getInt(1))
                .set();
    }

    List<Stored> results(String id, long firstUnit, int limit) {
        return sql.sql("SELECT unit, result FROM tickpool_result WHERE job = ? AND unit >= ? ORDER BY unit LIMIT ?")
                .params(id, firstUnit, limit)
                .query((row, _) -> new Stored(row.getInt(1), row.getString(2)))
                .list();
    }

    /** In order of unit, read a page at a time. */
    Stream<Stored> allResults(String id) {
        return Stream.iterate(
                        results(id, 0, PAGE),
                        page -> !page.isEmpty(),
                        page -> results(id, page.getLast().unit() + 1L, PAGE))
                .flatMap(List::stream);
    }
}
