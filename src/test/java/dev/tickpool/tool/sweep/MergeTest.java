package dev.tickpool.tool.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
    private Workspace work;

    @BeforeEach
    void writeScenario(@TempDir Path folder) {
        work = new Workspace(folder);
        work.scenario(Dice.SCENARIO);
    }

    private String sweep(String file, String... more) {
        var args = new ArrayList<>(List.of("sweep", "./scenario.yaml", "--seeds=1..4", "--out", "./" + file));
        args.addAll(List.of(more));
        work.tickpool(args.toArray(String[]::new));
        return "./" + file;
    }

    private void assertRefused(String cause, String... files) {
        var args = new ArrayList<>(List.of("merge", "--out", "./all.csv"));
        args.addAll(List.of(files));

        var result = work.tickpool(args.toArray(String[]::new));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
        assertThat(Path.of(work.path("all.csv"))).doesNotExist();
    }

    private String edited(String file, UnaryOperator<String> edit) {
        return work.write(file, edit.apply(work.read(file)));
    }

    @ParameterizedTest
    @CsvSource({"csv, csv, 3", "jsonl, jsonl, 3", "jsonl, csv, 2", "csv, csv, 1"})
    void shardsInAnyOrderMergeIntoTheBytesOfOneProcess(String from, String to, int count) {
        String vary = "--vary=params.note=fine,=1+1,\"'=a\",\"a,\\\"b\\\"\\n\",보스,'007',' padded ',\"\",-2.5";
        String[] keys = {vary, "--set=params.times=1e-7", "--set=params.failOn=" + Dice.roll(3)};
        sweep("one." + to, keys);
        var merge = new ArrayList<>(List.of("merge", "--out", "./all." + to));
        for (int index = count - 1; index >= 0; index--) {
            merge.add(sweep(index + "." + from, keys[0], keys[1], keys[2], "--shard=" + index + "/" + count));
        }

        var result = work.tickpool(merge.toArray(String[]::new));

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out()).contains("36 runs");
        assertThat(work.read("all." + to)).isEqualTo(work.read("one." + to));
    }

    @Test
    void thereMayBeMoreShardsThanRuns() {
        sweep("one.csv", "--seeds=1");

        var result = work.tickpool(
                "merge", sweep("0.csv", "--seeds=1", "--shard=0/2"), sweep("1.csv", "--seeds=1", "--shard=1/2"));

        assertThat(result.out()).isEqualTo(work.read("one.csv"));
    }

    @Test
    void aMissingShardIsNamed() {
        assertRefused("missing shard 1/3", sweep("0.csv", "--shard=0/3"), sweep("2.csv", "--shard=2/3"));
    }

    @Test
    void aRepeatedShardIsRefusedUnderAnyName() {
        assertRefused("0/1 is repeated", sweep("a.csv", "--shard=0/1"), sweep("b.csv", "--shard=0/1"));
    }

    @ParameterizedTest
    @CsvSource({"--seeds=5..8", "--ticks=2", "--set=params.times=2", "--shard=1/3"})
    void aShardOfAnotherSweepIsForeign(String difference) {
        assertRefused("1.csv is foreign", sweep("0.csv", "--shard=0/2"), sweep("1.csv", "--shard=1/2", difference));
    }

    @Test
    void aShardRunAfterTheScriptChangedIsForeign() {
        String first = sweep("0.csv", "--shard=0/2");
        work.scenario(Dice.SCENARIO.replace("* 6", "* 8"));

        assertRefused("foreign", first, sweep("1.csv", "--shard=1/2"));
    }

    @Test
    void aWholeSweepIsNotAShard() {
        assertRefused("not a shard", sweep("one.csv"));
    }

    @Test
    void aShardWithAColumnAddedByHandIsRefused() {
        sweep("0.csv", "--shard=0/1");

        assertRefused("a column 'remarks'", edited("0.csv", text -> text.replace("\n", ",remarks\n")));
    }

    @Test
    void anInterruptedShardIsRefused() {
        sweep("0.csv", "--shard=0/1");

        assertRefused(
                "incomplete, with 2 of its 4 runs",
                edited("0.csv", text -> String.join("\n", text.lines().limit(3).toList())));
    }

    @Test
    void aRowThatWasCutShortIsRefusedWithItsLine() {
        sweep("0.csv", "--shard=0/1");

        assertRefused("0.csv:5: ", edited("0.csv", text -> text.substring(0, text.length() - 4)));
    }
}
