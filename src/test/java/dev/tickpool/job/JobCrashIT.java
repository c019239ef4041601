package dev.tickpool.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.server.Postgres;
import dev.tickpool.server.Server;
import dev.tickpool.text.Node;
import dev.tickpool.tool.sweep.Dice;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills real processes in the middle of a job. */
class JobCrashIT {
    private static final int RUNS = 120;
    private static final String SWEEP = "kind: sweep, seeds: 1.." + RUNS;
    private static final String QUICK_HEARTBEAT = "--tickpool.jobs.heartbeat=400ms";

    @TempDir
    Path folder;

    private final List<Process> workers = new ArrayList<>();

    @AfterEach
    void endWorkers() {
        workers.forEach(worker -> worker.destroyForcibly().onExit().join());
    }

    private Process worker(String... arguments) throws IOException {
        var command = new ArrayList<>(List.of("bin/tickpool", "worker", QUICK_HEARTBEAT));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("SPRING_"));
        builder.environment().put("TICKPOOL_JIT", "off");
        builder.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        workers.add(builder.start());
        return workers.getLast();
    }

    private List<Object> rowsOfOneProcess() {
        var work = new Workspace(folder);
        var sweep = work.tickpool("sweep", work.scenario(Dice.SCENARIO), "--seeds=1.." + RUNS, "--json");
        return sweep.json().get("rows").items().stream().map(Node::data).toList();
    }

    private static long batchesHeldBy(Process worker, Postgres database) throws SQLException {
        try (var connection = DriverManager.getConnection(database.url());
                var query = connection.prepareStatement("SELECT COUNT(*) FROM tickpool_task WHERE picked_by LIKE ?")) {
            query.setString(1, "%:" + worker.pid());
            var count = query.executeQuery();
            count.next();
            return count.getLong(1);
        }
    }

    /** Until this connection closes, a worker that stores the middle run waits, so the job cannot end too soon. */
    private static Connection holdingBackARow(String job, Postgres database) throws SQLException {
        var connection = DriverManager.getConnection(database.url());
        connection.setAutoCommit(false);
        try (var insert = connection.prepareStatement("INSERT INTO tickpool_result VALUES (?, ?, '')")) {
            insert.setString(1, job.substring(job.lastIndexOf('/') + 1));
            insert.setInt(2, RUNS / 2);
            insert.executeUpdate();
        }
        return connection;
    }

    @Test
    void withAWorkerKilledMidJobEachRunAppearsOnceAsOneProcessGivesIt() throws Exception {
        try (var database = new Postgres();
                var server = Server.start(List.of(database.arguments().getFirst(), "--tickpool.jobs.threads=0"))) {
            String url = database.arguments().getFirst();
            var jobs = new JobClient(server.api());
            String job = jobs.submit(SWEEP, Dice.SCENARIO);
            try (var held = holdingBackARow(job, database)) {
                var doomed = worker(url, "--tickpool.jobs.threads=4");
                jobs.await(job, state -> state.whole("/progress/done") > 0);
                await().atMost(Duration.ofMinutes(1)).until(() -> batchesHeldBy(doomed, database) > 0);

                doomed.destroyForcibly().waitFor();

                assertThat(server.api().get(job).whole("/progress/done")).isLessThan(RUNS);
                held.rollback();
            }
            worker(url);
            worker(url);

            assertThat(jobs.awaitEnd(job).whole("/report/runs")).isEqualTo(RUNS);
            assertThat(jobs.results(job, 50)).isEqualTo(rowsOfOneProcess());
        }
    }

    @Test
    void aJobOnTheEmbeddedDatabaseSurvivesAKilledServer() throws Exception {
        var arguments = List.of(
                "--data",
                folder.resolve("data").toString(),
                QUICK_HEARTBEAT,
                "--tickpool.jobs.threads=1",
                "--tickpool.limits.jobs=2");
        String job;
        String endless;
        try (var server = Server.start(arguments)) {
            var jobs = new JobClient(server.api());
            server.api().get("/v1/jobs").expect(200);
            job = jobs.submit(SWEEP, Dice.SCENARIO);
            // Jobs take turns, so this one takes the only thread for good while the sweep is under way.
            endless = jobs.submit("kind: sweep, seeds: [1]", "ticks: 4000000000000");
            jobs.tryToSubmit(SWEEP, Dice.SCENARIO).problem(429, "'jobs' is 2");
            jobs.await(endless, state -> state.text("/status").equals("running"));
            assertThat(server.api().get(job).whole("/progress/done")).isLessThan(RUNS);
        }

        try (var server = Server.start(arguments)) {
            var jobs = new JobClient(server.api());
            server.api().delete(endless).expect(200);

            assertThat(jobs.awaitEnd(job).text("/status")).isEqualTo("done");
            assertThat(jobs.results(job, 50)).isEqualTo(rowsOfOneProcess());
        }
    }

    @Test
    void aWorkerWithoutPostgresSaysWhatItNeeds() throws Exception {
        var worker = worker();

        assertThat(new String(worker.getInputStream().readAllBytes(), UTF_8))
                .contains("SPRING_DATASOURCE_URL")
                .doesNotContain("\tat ");
        assertThat(worker.waitFor()).isEqualTo(2);
    }
}
