package dev.tickpool.job.sweep;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
    void aBaselineWithOtherVariedKeysIsRefused() {
        work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--vary=tickRate=30", "--out", "./old.csv");

        var result = work.tickpool("sweep", "./scenario.yaml", "--seeds=1", "--baseline", "./old.csv");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("varies tickRate but this sweep varies nothing");
    }
}
