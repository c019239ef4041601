package dev.tickpool.tool.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.cli.Commands;
import dev.tickpool.debug.Editor;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.fixture.Callers;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.Workspace;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.tool.JobRequest;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code tickpool test} finds, prints and writes. */
class TestCommandTest extends InGame {
    private static final String PASSES = IMPORTS + "test('passes', () => {});";

    private static final String ALERTS = IMPORTS + """
            test("a guard's call (heard)", { set: { actors: [] }, seeds: "3..4" }, function* () {
              const other = world.spawn("Guard", { x: 400 });
              world.spawn("Guard").see({ x: 0, y: 0 });
              yield* within(0.5, () => other.mode === "chase");
            });
            test("a guard's call (heard) again", () => {});
            test.skip("later", () => {});
            """;

    @Test
    void filesAreFoundBelowThePathsAndOutsidePackages() {
        for (String name :
                List.of("b.test.ts", "deep/er/a.test.js", "node_modules/p/c.test.js", ".git/d.test.js", "e.js")) {
            write(name, PASSES);
        }

        assertThat(column(tickpool("test", "--json").json(), "file")).containsExactly("b.test.ts", "deep/er/a.test.js");
        assertThat(column(
                        tickpool("test", "deep", "./deep/er/a.test.js", "--json")
                                .json(),
                        "file"))
                .containsExactly("deep/er/a.test.js");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test empty              | no tests were found
            test --grep nothing     | no tests were found whose names match 'nothing'
            test missing            | missing: there is no such file or folder
            test scenario.yaml      | ends in .test.js
            test --junit guard.ts   | would overwrite it
            test --coverage guard.ts | would overwrite it
            """)
    void findingNoTestsOrABadPathIsStatus2(String command, String message) {
        write("a.test.js", PASSES);
        write("empty/notes.txt", "");

        var result = tickpool(command.split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(message);
        assertThat(read("guard.ts")).isEqualTo(GUARD);
    }

    @Test
    void aTestGetsTheNearestScenarioOrTheOneItNamesOrAnEmptyWorld() throws IOException {
        write("game/scenario.yaml", "params: { where: game }");
        write("game/levels/two.yaml", "params: { where: two }");
        write("game/tests/a.test.js", IMPORTS + """
                test("nearest", () => expect(world.params.where).toBe("game"));
                test("named", { scenario: "../levels/two.yaml" }, () => expect(world.params.where).toBe("two"));""");
        Files.delete(folder.resolve("scenario.yaml"));
        write("b.test.js", IMPORTS + "test('empty', () => expect(world.params).toEqual({}));");

        assertThat(column(tickpool("test", "--json").json(), "status")).containsExactly("passed", "passed", "passed");
    }

    @Test
    void aFileThatDoesNotLoadLeavesTheOthersToRun() {
        write("a.test.js", "import './missing.js';");
        write("b.test.js", PASSES);

        var result = tickpool("test");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).contains("ok    passes", "1 passed, 1 error.");
        assertThat(result.err()).contains("a.test.js does not load", "missing.js");
    }

    @ParameterizedTest
    @CsvSource({"(heard, 2", "again$, 1", "(heard) again, 1", "later|again, 2"})
    void grepTakesTextOrAPattern(String grep, int found) {
        write("a.test.js", ALERTS);

        assertThat(column(tickpool("test", "--json", "--grep", grep).json(), "name"))
                .hasSize(found);
    }

    @Test
    void thePrintedCommandsPlayTheFailureAgain() throws Exception {
        write("a.test.ts", ALERTS);
        var failure = tickpool("test", "--set", "params.delay=0.6");
        assertThat(failure.status()).isEqualTo(1);
        assertThat(failure.out())
                .contains("In tick 30 of seed 3 (2 of 2 seeds failed), at a.test.ts:5", "5 |   yield* within");

        List<String> again = printed(failure, "Run it again");
        again.add("--json");
        Node rerun = tickpool(again.toArray(String[]::new)).json();
        assertThat(List.of(column(rerun, "seed"), column(rerun, "tick"))).containsExactly(List.of(3L), List.of(30L));

        List<String> viewer = printed(failure, "See it");
        assertThat(viewer).startsWith("serve").endsWith("--tick", "30");
        viewer.set(0, "run");
        viewer.set(viewer.size() - 2, "--ticks");
        assertThat(tickpool(viewer.toArray(String[]::new)).out()).contains("tick 30", "test failed: a.test.ts:5");

        List<String> debugger = printed(failure, "Stop there");
        debugger.set(1, folder.resolve("scenario.yaml").toString());
        try (var editor = new Editor(debugger)) {
            editor.start();
            assertThat(editor.place()).endsWith("a.test.ts:5");
            assertThat(editor.evaluate("world.tick + ' ' + other.mode")).contains("30 idle");
        }
    }

    /** The words after the program's name, as a shell reads them. */
    private static List<String> printed(Workspace.Result result, String label) throws IOException {
        String line = result.out()
                .lines()
                .filter(each -> each.contains(label + ": "))
                .findFirst()
                .orElseThrow();
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + line.split(": ", 2)[1]).start();
        return new ArrayList<>(shell.inputReader().lines().skip(1).toList());
    }

    @Test
    void junitHasNamesTimesAndOutcomes() throws Exception {
        write("a.test.js", ALERTS);

        tickpool("test", "--set", "params.delay=1", "--junit", "out.xml");

        assertThat(inXml("concat(/*/@tests, /*/@failures, /*/@skipped, /*/@errors)"))
                .isEqualTo("3110");
        assertThat(inXml("//testcase[failure][@time > 0][@classname = 'a.test.js']/@name"))
                .isEqualTo("a guard's call (heard)");
        assertThat(inXml("//failure")).contains("tick 30 of seed 3", "--grep");
    }

    @Test
    void aSweepsJunitHasTimesToo() throws Exception {
        tickpool("sweep", "scenario.yaml", "--seeds", "1..2", "--junit", "out.xml");

        assertThat(inXml("count(//testcase[@time > 0][starts-with(@name, 'seed ')])"))
                .isEqualTo("2");
    }

    private String inXml(String path) throws Exception {
        var xml = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("out.xml").toFile());
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, xml);
    }

    @Test
    void coverageCountsTheLinesOfTheUsersOwnSources() {
        write("node_modules/p/index.js", "export const one = () => 1;");
        write("tests/a.test.js", "import { one } from 'p'; one();" + ALERTS);

        for (int run = 0; run < 2; run++) {
            assertThat(tickpool("test", "--coverage", "tests").status()).isZero();

            // Two seeds each call see() once, and its callback meets two guards.
            assertThat(read("coverage/lcov.info").lines())
                    .containsSubsequence("SF:guard.ts", "DA:7,2", "DA:9,4", "DA:15,0", "DA:16,0", "end_of_record")
                    .filteredOn(line -> line.startsWith("SF:") || line.startsWith("DA:3,"))
                    .hasSize(1);
        }
    }

    @Test
    void aWatchRunsAgainAfterEachSaveEvenOfABrokenFile() throws Exception {
        write("a.test.js", ALERTS);
        var out = new StringWriter();
        Thread command = Thread.ofPlatform()
                .start(() -> Commands.execute(Callers.in(folder, out, out), Callers.RUNNERS, "test", "--watch"));
        Consumer<String> awaitRun = text -> {
            await().atMost(Duration.ofMinutes(1)).until(() -> out.toString().contains("Waiting for a save"));
            assertThat(out.toString()).contains(text);
            out.getBuffer().setLength(0);
        };
        try {
            awaitRun.accept("2 passed");
            write("guard.ts", GUARD.replace("chase", "flee"));
            awaitRun.accept("1 failed");
            write("scenario.yaml", SCENARIO + "nonsense: 1");
            awaitRun.accept("nonsense");
            write("scenario.yaml", SCENARIO);
            awaitRun.accept("1 failed");
            write("b.test.js", PASSES);
            awaitRun.accept("b.test.js");
        } finally {
            command.interrupt();
        }
        assertThat(command.join(Duration.ofMinutes(1))).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"init new", "init new --ts"})
    void initWritesATestThatPassesAndCanFail(String command) {
        tickpool(command.split(" "));

        assertThat(tickpool("test", "new").out()).contains("1 passed.");
        assertThat(tickpool("test", "new", "--set", "pools.shots.size=5").status())
                .isEqualTo(1);
    }

    @Test
    void aBundleWithTestsIsAJobThatGivesTheSameReport() {
        write("tests/a.test.js", "import './shared.js';" + ALERTS.replace("0.5", "0.1"));
        write("tests/shared.js", "export {};");
        write("stages/slow.yaml", "{ extends: ../scenario.yaml, params: { delay: 2 } }");
        write(
                "tests/b.test.js",
                IMPORTS
                        + "test('slow', { scenario: '../stages/slow.yaml' }, () => expect(world.params.delay).toBe(3));");
        write("other/scenario.yaml", "{}");
        write("other/b.test.js", PASSES);
        String body = "{\"kind\": \"test\", \"scenario\": "
                + tickpool("bundle", "scenario.yaml", "--tests", "--set=params.delay=3")
                        .out() + "}";

        JobRequest<?> request = JobRequest.stored(body);
        try (var runs = new ParallelRuns(Callers.RUNNERS, 2, WorldLimits.DEFAULT)) {
            assertThat(Json.parse(Json.text(runs.answer(request.job()))))
                    .isEqualTo(tickpool("test", "tests", "--json", "--set=params.delay=3")
                            .json()
                            .data());
        }
    }
}
