package dev.tickpool.tool.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.job.Workspace;
import dev.tickpool.job.Workspace.Result;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.io.File;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepTest {
    private Workspace work;

    @BeforeEach
    void writeScenario(@TempDir Path folder) {
        work = new Workspace(folder);
        work.scenario(Dice.SCENARIO);
    }

    private Result sweep(String... args) {
        return work.tickpool(Stream.concat(Stream.of("sweep", "./scenario.yaml"), Stream.of(args))
                .toArray(String[]::new));
    }

    private static LongStream rolls(int seeds) {
        return LongStream.rangeClosed(1, seeds).map(Dice::roll);
    }

    @Test
    void eachRunIsARowInTheOrderOfCombinationsThenSeeds() {
        var result = sweep("--seeds=1..2", "--vary=params.times=10,-1", "--vary=tickRate=30,60", "--out", "./a.csv");

        assertThat(result.status()).isZero();
        assertThat(result.err()).contains("8/8 runs");
        assertThat(work.csv("a.csv"))
                .map(row -> row.get("vary.params.times") + "/" + row.get("vary.tickRate") + "/" + row.get("seed"))
                .containsExactly(
                        "10/30/1", "10/30/2", "10/60/1", "10/60/2", "-1/30/1", "-1/30/2", "-1/60/1", "-1/60/2");
        assertThat(work.csv("a.csv").getLast())
                .containsEntry("metrics.score", "-" + Dice.roll(2))
                .containsEntry("time", "0.05")
                .containsEntry("pools.Die.peakActive", "1");
    }

    @Test
    void aRowHasTheHashOfTheSameSingleRun() {
        sweep("--seeds=5", "--vary=params.times=3", "--out", "./a.csv");

        var run = work.tickpool("run", "./scenario.yaml", "--seed=5", "--set=params.times=3", "--json");

        assertThat(work.csv("a.csv").getFirst())
                .containsEntry("hash", run.json().get("hash").text());
    }

    @Test
    void theHeaderHasEveryMetricAlsoThoseThatOnlyLaterRunsSet() {
        sweep("--seeds=1..30", "--out", "./a.csv");

        assertThat(work.read("a.csv").lines()).hasSize(31);
        assertThat(work.csv("a.csv")).allSatisfy(row -> {
            long roll = Dice.roll(Long.parseLong(row.get("seed")));
            rolls(30).forEach(face -> assertThat(row).containsEntry("metrics.rolled" + face, face == roll ? "1" : ""));
        });
    }

    @Test
    void theBytesDependNeitherOnThreadsNorOnWhereTheyGo() {
        sweep("--seeds=1..30", "--threads=1", "--out", "./a.csv");

        assertThat(sweep("--seeds=1..30", "--threads=5", "--out=-").out()).isEqualTo(work.read("a.csv"));
    }

    @Test
    void jsonLinesKeepTheirTypes() {
        sweep("--seeds=1", "--vary=params.times=2", "--vary=params.note='7'", "--out", "./a.jsonl");

        assertThat(Node.of(Json.parse(work.read("a.jsonl"))).object())
                .containsEntry("vary.params.times", 2L)
                .containsEntry("vary.params.note", "7")
                .containsEntry("metrics.score", 2 * Dice.roll(1));
    }

    @Test
    void eachCombinationHasItsStatisticsAndTheShareThatMetExpect() {
        var result = sweep("--seeds=1..20", "--vary=params.times=1,10", "--set=expect.metrics.score.max=3", "--json");

        long low = rolls(20).filter(roll -> roll <= 3).count();
        double mean = rolls(20).average().orElseThrow();
        double deviation = Math.sqrt(
                rolls(20).mapToDouble(roll -> Math.pow(roll - mean, 2)).sum() / 19);
        var first = result.json().get("combinations").items().getFirst();
        var score = first.get("stats").get("metrics.score");
        assertThat(result.status()).isEqualTo(1);
        assertThat(first.get("met").get("share").number()).isEqualTo(low / 20.0);
        assertThat(score.get("mean").number()).isCloseTo(mean, within(1e-12));
        assertThat(score.get("ciHigh").number()).isCloseTo(mean + 2.093 * deviation / Math.sqrt(20), within(0.001));
        assertThat(score.get("p50").number())
                .isEqualTo((double) rolls(20).sorted().toArray()[9]);
        assertThat(first.get("stats").get("metrics.rolled4").get("mean").number())
                .isEqualTo(rolls(20).filter(roll -> roll == 4).count() / 20.0);
        // With no success in n trials, Wilson's upper bound is z² / (n + z²).
        assertThat(result.json()
                        .get("combinations")
                        .items()
                        .getLast()
                        .get("met")
                        .get("ciHigh")
                        .number())
                .isCloseTo(3.8415 / 23.8415, within(0.0001));
    }

    @Test
    void aFailingRunIsOneLineWithItsErrorAndACommandThatFailsAgain() throws Exception {
        var result =
                sweep("--seeds=1..12", "--vary=params.failOn=" + Dice.roll(3), "--set=name=it's", "--out", "./a.csv");

        Map<String, String> failed = work.csv("a.csv").get(2);
        assertThat(result.status()).isEqualTo(2);
        assertThat(work.read("a.csv").lines()).hasSize(13);
        assertThat(failed.get("error")).contains("bad roll,\\n\"six\"");
        assertThat(result.out()).contains(failed.get("reproduce"));
        var shell =
                new ProcessBuilder("sh", "-c", "set -- " + failed.get("reproduce") + "; shift; printf '%s\\n' \"$@\"");
        try (var words = shell.start().inputReader()) {
            assertThat(work.tickpool(words.lines().toArray(String[]::new)).err())
                    .contains("bad roll");
        }
    }

    @Test
    void textThatASpreadsheetWouldEvaluateStaysText() {
        sweep("--seeds=1", "--vary=params.note==SUM(1,2),@x,+a,-b,\" =1\"", "--out", "./a.csv");

        assertThat(work.csv("a.csv"))
                .allSatisfy(row -> assertThat(row.get("stopped")).isEqualTo(row.get("vary.params.note")))
                .map(row -> row.get("stopped"))
                .containsExactly("'=SUM(1,2)", "'@x", "'+a", "'-b", "' =1");
    }

    @Test
    void everyMetricHasAHeaderOfItsOwnAndNoControlCharacterIsRaw() {
        work.scenario("""
                ticks: 1
                types:
                  A:
                    source: <<onTick() {
                      const [lf, cr, esc, nul, slash, half, other] = [10, 13, 27, 0, 92, 0xd800, 0xd801].map((c) => String.fromCharCode(c));
                      const names = [lf, cr, cr + lf, slash + "n", slash + "u000a", esc, nul, half, other, "?"];
                      names.forEach((name, i) => world.metrics.set(name, i));
                      world.stop(esc + "[2J" + nul);
                    }>>
                actors: [{ type: A }]
                """);

        sweep("--seeds=1", "--out", "./a.csv");

        assertThat(work.read("a.csv").replace("\n", "")).doesNotContainPattern("\\p{Cc}");
        assertThat(work.csv("a.csv").getFirst().keySet())
                .filteredOn(column -> column.startsWith("metrics."))
                .hasSize(10);
        assertThat(sweep("--seeds=1", "--baseline", "./a.csv").status()).isZero();
    }

    @Test
    void junitXmlHasACaseForEachRunAndTellsErrorsFromFailures() throws Exception {
        sweep("--seeds=1..20", "--set=params.failOn=1", "--set=expect.metrics.score.max=3", "--junit", "./a.xml");

        var xml = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File(work.path("a.xml")));
        var path = XPathFactory.newInstance().newXPath();
        String errors = Long.toString(rolls(20).filter(roll -> roll == 1).count());
        String failures = Long.toString(rolls(20).filter(roll -> roll > 3).count());
        assertThat(path.evaluate("count(//testcase)", xml)).isEqualTo("20");
        assertThat(path.evaluate("count(//error)", xml))
                .isEqualTo(errors)
                .isEqualTo(path.evaluate("//testsuite/@errors", xml));
        assertThat(path.evaluate("count(//failure)", xml)).isEqualTo(failures);
        assertThat(path.evaluate("//error", xml)).contains("<&>", " run ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --vary=tickRate=60,0        | with tickRate=0
            --vary=tickrate=60          | tickRate
            --vary=params.times=1,1     | twice
            --vary=params.times=1,      | empty
            --vary=params.times         | KEY=VALUES
            --vary=params.tmies=1..2    | did you mean 'times'
            --vary=params.times=1,2o    | did you mean 20
            --vary=seed=1,2             | seeds
            --shard=3/3                 | counts from 0
            --threads=0                 | --threads
            --format=xlsx               | csv or jsonl
            --baseline=nowhere.csv      | no such file
            --junit=nowhere/a.xml       | there is no folder
            """)
    void badInputIsRefusedBeforeTheOutputIsTouched(String argument, String cause) {
        work.write("a.csv", "earlier rows");

        var result = sweep(argument, "--out", "./a.csv");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(work.read("a.csv")).isEqualTo("earlier rows");
    }

    @Test
    void theScenarioIsNeverOverwritten() {
        assertThat(sweep("--out", "./scenario.yaml").err()).contains("would overwrite");
    }

    @Test
    void aKeyThatIsAddedKeepsItsPlusOnlyInTheCommandThatRepeatsARun() {
        sweep("--seeds=1", "--vary=+params.extra=1", "--set=expect.tick=0", "--out", "./a.csv");

        assertThat(work.read("a.csv")).contains(",vary.params.extra,", "+params.extra=1");
    }

    @Test
    void aMisspeltMetricFailsTheSweep() {
        var result = sweep("--seeds=1", "--set=expect.metrics.scoer=0");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("did you mean 'score'");
    }
}
