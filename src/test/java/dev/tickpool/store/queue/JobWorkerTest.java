package dev.tickpool.store.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.fixture.Callers;
import dev.tickpool.job.queue.JobLimits;
import dev.tickpool.job.queue.JobState;
import dev.tickpool.job.queue.JobState.Status;
import dev.tickpool.runner.Children;
import dev.tickpool.runner.Runners;
import dev.tickpool.server.Postgres;
import dev.tickpool.store.Databases;
import dev.tickpool.tool.JobRequest;
import java.time.Duration;
import java.time.Instant;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class JobWorkerTest {
    @AutoClose
    private final HikariDataSource database = Databases.pool(Databases.inMemory());

    private final JdbcTemplate sql = new JdbcTemplate(database);
    private SqlJobQueue queue;

    @BeforeEach
    void createTheTables() {
        Flyway.configure()
                .dataSource(database)
                .locations("dev/tickpool/store/sqlite")
                .load()
                .migrate();
        queue = new SqlJobQueue(database, new JobLimits(10, 10), () -> {});
    }

    private String submit(String kind) {
        return queue.submit(JobRequest.stored("""
                {"kind": "%s", "seeds": [1], "scenario": {"ticks": 3, "types": {"A": {}},
                 "pools": {"as": {"type": "A", "size": 5}}, "actors": [{"pool": "as"}, {"pool": "as"}]}}""".formatted(kind)).submission()).id();
    }

    private JobWorker startWorker(Runners runners) {
        var worker = new JobWorker(database, runners, WorldLimits.DEFAULT, 1, Duration.ofSeconds(2));
        worker.start();
        return worker;
    }

    private JobState ending(String job) {
        return await().atMost(Duration.ofMinutes(1))
                .until(() -> queue.find(job), state -> state.status().hasEnded());
    }

    @Test
    void aDatabaseErrorIsNoLostWorker() {
        String job = submit("sweep");
        sql.execute("UPDATE tickpool_task SET consecutive_failures = 9");
        sql.execute("CREATE TRIGGER refuse BEFORE INSERT ON tickpool_result BEGIN SELECT RAISE(ABORT, 'full'); END");

        try (var _ = startWorker(Callers.RUNNERS)) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> sql.queryForList("SELECT 1 FROM tickpool_task WHERE consecutive_failures = 9")
                            .isEmpty());
            sql.execute("DROP TRIGGER refuse");

            assertThat(ending(job).status()).isEqualTo(Status.DONE);
        }
    }

    @Test
    void aBatchThatHasLostTenWorkersEndsItsJob() {
        String job = submit("sweep");
        sql.execute("UPDATE tickpool_task SET consecutive_failures = 10");

        try (var _ = startWorker(Callers.RUNNERS)) {
            assertThat(ending(job).error()).contains("lost with its worker 10 times");
        }
    }

    @Test
    void aRunThatLeaksIsAFailedRow() {
        String job = queue.submit(JobRequest.stored("""
                {"kind": "sweep", "seeds": [5], "scenario": {"types": {"A": {"source":
                 "const kept = []; for (;;) kept.push(new Float64Array(4000));"}}}}""").submission()).id();

        try (var runners = Runners.children(Children.launch());
                var _ = startWorker(runners)) {
            assertThat(ending(job).status()).isEqualTo(Status.DONE);
        }
        assertThat(queue.results(job, 0, 10)).singleElement().asString().contains("'runnerHeap'", "seed 5");
    }

    @Test
    void aResultInAnotherReleasesShapeIsMadeAgain() {
        String job = submit("size");
        sql.update("INSERT INTO tickpool_result VALUES (?, 0, ?)", job, """
                {"seed":1,"hash":"00","error":null,"demand":{},"configured":{},"configuredError":null}""");

        try (var _ = startWorker(Callers.RUNNERS)) {
            assertThat(ending(job).report()).contains("\"needed\":2");
        }
    }

    @Test
    void onPostgresTheTimeIsTheDatabases() throws Exception {
        try (var postgres = new Postgres();
                var ahead = Databases.pool(postgres.url() + "&currentSchema=public,pg_catalog")) {
            new JdbcTemplate(ahead)
                    .execute("CREATE FUNCTION clock_timestamp() RETURNS timestamptz RETURN now() + interval '1 day'");

            assertThat(DatabaseClock.of(ahead).now()).isAfter(Instant.now().plus(Duration.ofHours(23)));
        }
    }
}
