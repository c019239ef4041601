package dev.tickpool.tool.sweep;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.job.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
    private Workspace work;

    @BeforeEach
    void writeScenario(@TempDir Path folder) {
        work = new Workspace(folder);
        work.scenario(Dice.SCENARIO);
    }

    @ParameterizedTest
    @ValueSource(strings = {"./old.csv", "./old.jsonl"})
    void exactlyTheRunsThatAChangedScriptAffectsAreListed(String old) {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1..20", "--out", old);
        work.scenario(Dice.SCENARIO.replace("roll * world.params.times", "Math.min(roll, 4)"));

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=3..21", "--baseline", old, "--json");

        var baseline = result.json().get("baseline");
        assertThat(result.status()).isEqualTo(1);
        assertThat(baseline.object())
                .containsEntry("compared", 18L)
                .containsEntry("onlyNow", 1L)
                .containsEntry("onlyInBaseline", 2L);
        assertThat(baseline.get("changed").items())
                .map(run -> run.get("seed").data())
                .isEqualTo(LongStream.rangeClosed(3, 20)
                        .filter(seed -> Dice.roll(seed) > 4)
                        .boxed()
                        .toList());
    }

    @Test
    void awkwardTextAndErrorsAreNoChange() {
        String vary = "--vary=params.note==a,'007',\"x\\ny\",보스,[1, 2],-1.5,null";
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1..3", vary, "--out", "./old.csv");

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=1..3", vary, "--baseline", "./old.csv");

        assertThat(result.out()).contains("0 of 21 runs changed.");
    }

    @Test
    void aBaselineThatASpreadsheetSavedIsNoChange() throws IOException {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1..4", "--out", "./old.csv");
        String saved = "Last week\n" + work.read("old.csv").replace(',', ';').replace("0.05", "0,050") + ";;;\n";
        Files.writeString(Path.of(work.path("old.csv")), saved.replace("\n", "\r\n"), UTF_16);

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=1..4", "--baseline", "./old.csv");

        assertThat(result.out()).as(result.err()).contains("0 of 4 runs changed.");
        assertThat(result.status()).isZero();
    }

    @Test
    void aBaselineWithNotesInFrontAndSpacesBetweenIsNoChange() {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1..4", "--out", "./old.csv");
        work.write("old.csv", work.read("old.csv").replaceAll("(?m)^", "note,").replace(",", ", "));

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=1..4", "--baseline", "./old.csv");

        assertThat(result.out()).as(result.err()).contains("0 of 4 runs changed.");
    }

    @Test
    void aRunThatTheBaselineLacksFails() {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--out", "./old.csv");

        var result =
                work.tickpool("sweep", "./scenario.yaml", "--seeds=2", "--baseline", "./old.csv", "--junit", "./a.xml");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).contains("not in the baseline: seed 2");
        assertThat(work.read("a.xml")).contains("failures=\"1\"", "the baseline lacks this run");
    }

    @ParameterizedTest
    @CsvSource({"params.damage=9, 1", "types.Shot.speed=900, 1", "pools.shots.size=8, 0", "pools.shots.size=0, 0"})
    void theGateSeesAChangeToTheFightAndNoOther(String change, int status) {
        work.scenario(Resources.text(getClass(), "/gate/damage.yaml"));
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--out", "./old.csv");

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--set", change, "--baseline", "./old.csv");

        assertThat(result.status()).as(result.out()).isEqualTo(status);
    }

    @Test
    void aChangedRunFailsInJunitWithTheCommandThatExplainsIt() {
        String[] shared = {"--seeds=4", "--vary=tickRate=30", "--set=params.note=calm"};
        work.tickpool("sweep", "./scenario.yaml", shared[0], shared[1], shared[2], "--out", "./old.csv");

        var result = work.tickpool(
                "sweep",
                "./scenario.yaml",
                shared[0],
                shared[1],
                shared[2],
                "--set=params.times=2",
                "--baseline",
                "./old.csv",
                "--junit",
                "./a.xml");

        String command = "diff " + work.path("scenario.yaml")
                + " --both params.note=calm --set params.times=2 --seeds 4 --both tickRate=30";
        assertThat(result.out()).contains(command);
        assertThat(work.read("a.xml")).contains("failures=\"1\"", "changed from the baseline", command);
    }

    /** The files were written by release 0.1.0. */
    @ParameterizedTest
    @ValueSource(strings = {"csv", "jsonl"})
    void rowsWithoutADigestAreComparedOnWhatTheyHaveAndMergeAsTheyWere(String format) {
        work.scenario(Resources.text(getClass(), "/gate/damage.yaml"));
        for (String name : List.of("all", "0", "1")) {
            work.write(name + "." + format, Resources.text(getClass(), "/gate/released-" + name + "." + format));
        }
        String[] sweep = {"sweep", "./scenario.yaml", "--seeds=1..2", "--baseline", "./all." + format, "--set"};

        var same = work.tickpool(concat(sweep, "pools.shots.size=8"));
        var shorter = work.tickpool(concat(sweep, "ticks=100"));
        work.tickpool("merge", "./1." + format, "./0." + format, "--out", "./merged." + format);

        assertThat(same.status()).isZero();
        assertThat(same.out()).contains("no digest for 2 runs");
        assertThat(shorter.out()).contains("2 of 2 runs changed");
        assertThat(work.read("merged." + format)).isEqualTo(work.read("all." + format));
    }

    private static String[] concat(String[] words, String last) {
        return Stream.concat(Stream.of(words), Stream.of(last)).toArray(String[]::new);
    }

    @Test
    void aBaselineWithOtherVariedKeysIsRefused() {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--vary=tickRate=30", "--out", "./old.csv");

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--baseline", "./old.csv");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("varies tickRate but this sweep varies nothing");
    }

    /** The file was written by the last commit that had the first digest. */
    @Test
    void rowsWithTheEarlierDigestAreComparedOnTheirOtherColumns() {
        work.scenario(Resources.text(getClass(), "/gate/damage.yaml"));
        work.write("old.csv", Resources.text(getClass(), "/gate/first-digest.csv"));
        String[] sweep = {"sweep", "./scenario.yaml", "--seeds=1..2", "--baseline", "./old.csv"};

        var same = work.tickpool(sweep);

        assertThat(same.status()).isZero();
        assertThat(same.out()).contains("0 of 2 runs changed", "write it anew");
        assertThat(work.tickpool(concat(sweep, "--json")).out()).contains("write it anew");
        assertThat(work.tickpool(concat(sweep, "--ticks=100")).out()).contains("2 of 2 runs changed");
    }

    @Test
    void aShorterRunIsExplainedByItsLength() {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--out", "./old.csv");

        var gate = work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--ticks=1", "--baseline", "./old.csv");

        assertThat(gate.out()).contains("scenario.yaml --set ticks=1 --seeds 1");
    }
}
