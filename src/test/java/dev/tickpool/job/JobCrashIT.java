package dev.tickpool.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.job.sweep.Dice;
import dev.tickpool.scenario.document.Node;
import dev.tickpool.server.Postgres;
import dev.tickpool.server.Server;
import java.io.IOException;
import java.nio.file.Path;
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

    @Test
    void withAWorkerKilledMidJobEachRunAppearsOnceAsOneProcessGivesIt() throws Exception {
        try (var database = new Postgres()) {
            String url = database.arguments().getFirst();
            var doomed = worker(url, "--tickpool.jobs.threads=8");
            try (var server = Server.start(List.of(url, "--tickpool.jobs.threads=0"))) {
                var jobs = new JobClient(server.api());
                String job = jobs.submit(SWEEP, Dice.SCENARIO);
                jobs.await(job, state -> state.whole("/progress/done") > 0);
                await().atMost(Duration.ofMinutes(1)).until(() -> batchesHeldBy(doomed, database) > 0);

                doomed.destroyForcibly().waitFor();
                assertThat(batchesHeldBy(doomed, database)).isPositive();
                assertThat(server.api().get(job).whole("/progress/done")).isLessThan(RUNS);
                worker(url);
                worker(url);

                assertThat(jobs.awaitEnd(job).whole("/report/runs")).isEqualTo(RUNS);
                assertThat(jobs.results(job, 50)).isEqualTo(rowsOfOneProcess());
            }
        }
    }

    @Test
    void aJobOnTheEmbeddedDatabaseSurvivesAKilledServer() throws Exception {
        var arguments =
                List.of("--data", folder.resolve("data").toString(), QUICK_HEARTBEAT, "--tickpool.limits.jobs=1");
        String job;
        try (var server = Server.start(arguments)) {
            var jobs = new JobClient(server.api());
            job = jobs.submit(SWEEP, Dice.SCENARIO);
            jobs.tryToSubmit(SWEEP, Dice.SCENARIO).problem(429, "'jobs' is 1");
            assertThat(jobs.await(job, state -> state.whole("/progress/done") > 0)
                            .text("/status"))
                    .isEqualTo("running");
        }

        try (var server = Server.start(arguments)) {
            var jobs = new JobClient(server.api());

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
