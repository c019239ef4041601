package dev.tickpool.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.job.JobClient;
import dev.tickpool.job.Workspace;
import dev.tickpool.report.HtmlPage;
import dev.tickpool.server.Server;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.web.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every tool, as a command and as a job, against the troubles that all must take alike. A new tool adds its row. */
class ToolsAgreeIT {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final String SCENARIO = """
            ticks: TICKS
            params: { pace: 1 }
            types:
              Mob: { source: <<static kept = []; onTick() { this.x += world.params.pace; TROUBLE }>> }
            actors: [{ type: Mob }]
            files: { a.test.js: "import { test } from 'tickpool/test'; test('it', { timeLimit: 1e9 }, function* () { yield TICKS / 60; });" }
            """;

    private static final String SOUND = SCENARIO.replace("TICKS", "5").replace("TROUBLE", "");
    private static final String ENDLESS =
            SCENARIO.replace("TICKS", "1000000000").replace("TROUBLE", "");
    private static final String THROWS =
            SCENARIO.replace("TICKS", "5").replace("TROUBLE", "if (world.tick === 3) throw new Error('boom');");
    private static final String LEAKS = SCENARIO.replace("TICKS", "100000")
            .replace("TROUBLE", "this.constructor.kept.push(new Float64Array(500000));");

    /**
     * @param options on the command line, and {@code keys} the same in a request
     * @param status that of the command where nothing goes wrong
     * @param ifRunsFail that of the job
     */
    record Row(String tool, String options, String keys, int status, String ifRunsFail) {
        /** A script that fails is an answer to a test, and keeps the other tools from giving one. */
        int statusIfRunsFail() {
            return tool.equals("test") ? 1 : 2;
        }

        String target() {
            return tool.equals("test") ? "a.test.js" : "scenario.yaml";
        }

        String request() {
            return "kind: " + tool + ", " + keys;
        }

        @Override
        public String toString() {
            return tool;
        }
    }

    static List<Row> tools() {
        return List.of(
                new Row("test", "--seeds=1", "seeds: [1]", 0, "done"),
                new Row("size", "--seeds=1", "seeds: [1]", 0, "failed"),
                new Row("audit", "--seeds=1", "seeds: [1]", 0, "failed"),
                new Row("sweep", "--seeds=1", "seeds: [1]", 0, "done"),
                new Row("diff", "--set=name=other", "set: { name: other }", 0, "failed"),
                new Row(
                        "tune",
                        "--vary=params.pace=1..3 --target=tick=9",
                        "vary: { params.pace: 1..3 }, target: { tick: 9 }",
                        1,
                        "failed"));
    }

    static Stream<Row> commands() {
        return Stream.concat(Stream.of(new Row("run", "--seed=1", null, 0, null)), tools().stream());
    }

    @TempDir
    static Path data;

    private static Server server;
    private static JobClient jobs;

    private Workspace work;
    private Process process;

    @BeforeAll
    static void startTheService() throws IOException {
        server = Server.start(List.of("--data", data.toString(), "--tickpool.limits.runnerHeap=96MB"));
        jobs = new JobClient(server.api());
    }

    @AfterAll
    static void stopTheService() {
        server.close();
    }

    @BeforeEach
    void leaveAnEarlierPage(@TempDir Path folder) {
        work = new Workspace(folder);
        work.write("page.html", HtmlPage.START + "all was met");
    }

    @AfterEach
    void endTheCommand() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    /** The command finds on the disk the test that a job finds among the scenario's files. */
    private void write(String scenario) {
        work.scenario(scenario);
        Node document = Documents.read(work.read("scenario.yaml"), null, DocumentLimits.DEFAULT);
        work.write("a.test.js", document.get("files").get("a.test.js").text());
    }

    private void start(String scenario, String words) throws IOException {
        write(scenario);
        var command = new ArrayList<>(List.of(words.split(" ", -1)));

        command.addFirst(Path.of("bin/tickpool").toAbsolutePath().toString());
        var builder = new ProcessBuilder(command)
                .directory(work.folder().toFile())
                .redirectError(Path.of(work.path("err.txt")).toFile());
        builder.environment().putAll(Map.of("TICKPOOL_JIT", "off", "JAVA_OPTS", "-Xmx96m -XX:TieredStopAtLevel=1"));
        process = builder.start();
    }

    private void startWithAPage(Row row, String scenario) throws IOException {
        start(scenario, row.tool() + " " + row.target() + " " + row.options() + " --report=page.html");
    }

    /** No trouble is ever a fault in Tickpool, or a stack trace. */
    private int status() throws InterruptedException {
        assertThat(process.waitFor(PATIENCE)).as("ended").isTrue();
        assertThat(work.read("err.txt")).doesNotContain("fault in Tickpool", "\tat ");
        return process.exitValue();
    }

    private String told(Row row) throws IOException {
        return row.statusIfRunsFail() == 2
                ? work.read("err.txt")
                : process.inputReader().readAllAsString();
    }

    @Test
    void everyToolHasARow() {
        assertThat(tools())
                .map(Row::tool)
                .containsExactlyElementsOf(Tools.ALL.stream().map(Tool::name).toList());
    }

    @ParameterizedTest
    @MethodSource("tools")
    void aJobHasTheCommandsReportAndPage(Row row) {
        write("name: fight\n" + SOUND);
        String file = work.path(row.target());
        String words = row.tool() + " " + file + " " + row.options() + " --json --report ./page.html";
        var printed = new LinkedHashMap<>(Node.of(
                        Json.parse(inJob(work.tickpool(words.split(" ", -1)).out())))
                .object());
        printed.remove("rows");

        String job = jobs.submit(row.request(), "name: fight\n" + SOUND);

        assertThat(Json.parse(jobs.awaitEnd(job).at("/report").toString())).isEqualTo(printed);
        assertThat(server.api().get(job + "/page").expect(200).body()).isEqualTo(inJob(work.read("page.html")));
    }

    /** With the files named as a job names them. */
    private String inJob(String text) {
        return text.replace(work.path("scenario.yaml"), "scenario.json").replace(work.path("a.test.js"), "a.test.js");
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aScriptErrorFailsACommandAndIsOnItsPage(Row row) throws Exception {
        startWithAPage(row, THROWS);

        assertThat(status()).isEqualTo(row.statusIfRunsFail());
        assertThat(List.of(told(row), work.read("page.html")))
                .allSatisfy(text -> assertThat(text)
                        .contains("types.Mob.source:2", "boom", "tick 3")
                        .doesNotContain("all was met", "No findings", "No difference"));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aLeakFailsACommandAndNamesTheLimit(Row row) throws Exception {
        startWithAPage(row, LEAKS);

        assertThat(status()).isEqualTo(row.statusIfRunsFail());
        assertThat(List.of(told(row), work.read("page.html")))
                .allSatisfy(text -> assertThat(text).contains("runnerHeap", "seed "));
    }

    /** A child of this JVM may have been told to ignore SIGINT. SIGTERM takes the same way out. */
    @ParameterizedTest
    @MethodSource("commands")
    void ctrlCEndsACommandAndItsRunnersAndLeavesItsFiles(Row row) throws Exception {
        startWithAPage(row, ENDLESS);
        await().atMost(PATIENCE)
                .until(() -> process.children()
                        .anyMatch(child -> child.info()
                                        .totalCpuDuration()
                                        .orElse(Duration.ZERO)
                                        .toSeconds()
                                >= 2));
        List<ProcessHandle> runners = process.children().toList();

        process.destroy();

        assertThat(status()).isEqualTo(128 + 15);
        assertThat(work.read("page.html")).endsWith("all was met");
        await().atMost(PATIENCE).until(() -> runners.stream().noneMatch(Server::isRunning));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aClosedPipeIsNoFailureOfACommand(Row row) throws Exception {
        startWithAPage(row, SOUND);

        process.getInputStream().close();

        assertThat(status()).isEqualTo(row.status());
        assertThat(work.read("err.txt")).doesNotContain("error");
        assertThat(work.read("page.html")).contains("tickpool " + row.tool());
    }

    @Test
    void aSweepEndsWhenNobodyReadsItsRows() throws Exception {
        start(SOUND, "sweep scenario.yaml --seeds=1..1000000 --format=jsonl");

        try (var rows = process.inputReader()) {
            assertThat(rows.readLine()).startsWith("{\"seed\":1,");
        }

        assertThat(status()).isZero();
    }

    @ParameterizedTest
    @MethodSource("tools")
    void aScriptErrorIsInAJobsReportAndOnItsPage(Row row) {
        String job = jobs.submit(row.request(), THROWS);

        Reply ended = jobs.awaitEnd(job);

        assertThat(ended.text("/status")).isEqualTo(row.ifRunsFail());
        assertThat(ended.at("/report").toString())
                .contains("types.Mob.source", "boom")
                .containsPattern("tick\\W+3");
        assertThat(server.api().get(job + "/page").expect(200).body()).contains("types.Mob.source:2", "boom", "tick 3");
    }

    @ParameterizedTest
    @MethodSource("tools")
    void aLeakInAJobNamesTheLimit(Row row) {
        Reply ended = jobs.awaitEnd(jobs.submit(row.request(), LEAKS));

        assertThat(ended.text("/status")).isEqualTo(row.ifRunsFail());
        assertThat(ended.body()).contains("runnerHeap", "seed");
    }

    /** Cancelling is the service's Ctrl-C. No client is connected while a job runs, so none can hang up on it. */
    @ParameterizedTest
    @MethodSource("tools")
    void aCancelledJobEndsAndFreesTheWorker(Row row) {
        String job = jobs.submit(row.request(), ENDLESS);
        jobs.await(job, state -> state.text("/status").equals("running"));

        server.api().delete(job).expect(200);

        assertThat(jobs.awaitEnd(job).text("/status")).isEqualTo("cancelled");
        server.api().get(job + "/page").expect(409);
        assertThat(jobs.awaitEnd(jobs.submit(row.request(), SOUND)).text("/status"))
                .isEqualTo("done");
    }
}
