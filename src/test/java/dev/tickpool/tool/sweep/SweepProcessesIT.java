package dev.tickpool.tool.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.job.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sweeps as real processes of {@code bin/tickpool}. */
class SweepProcessesIT {
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final List<Process> started = new ArrayList<>();
    private Workspace work;

    @BeforeEach
    void writeScenario(@TempDir Path folder) {
        work = new Workspace(folder);
        work.scenario(Dice.SCENARIO);
    }

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    private Process start(String arguments, String... wrapper) throws IOException {
        var words = new ArrayList<>(List.of(wrapper));
        words.add(Path.of("bin/tickpool").toAbsolutePath().toString());
        words.addAll(List.of(arguments.split(" ")));
        var command =
                new ProcessBuilder(words).directory(work.folder().toFile()).redirectErrorStream(true);
        command.environment().put("TICKPOOL_JIT", "off");
        command.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1");
        started.add(command.redirectOutput(
                        work.folder().resolve(started.size() + ".log").toFile())
                .start());
        return started.getLast();
    }

    private int status(Process process) throws InterruptedException {
        assertThat(process.waitFor(PATIENCE)).as("ended").isTrue();
        return process.exitValue();
    }

    @Test
    void threeShardProcessesMergeIntoTheBytesOfOne() throws Exception {
        String sweep = "sweep scenario.yaml --seeds 1..10 --vary params.failOn=0," + Dice.roll(3) + " --out ";
        var sweeps = List.of(
                start(sweep + "one.csv"),
                start(sweep + "0.csv --shard 0/3"),
                start(sweep + "1.csv --shard 1/3"),
                start(sweep + "2.csv --shard 2/3"));
        for (Process process : sweeps) {
            status(process);
        }

        assertThat(status(start("merge 2.csv 0.csv 1.csv --out all.csv"))).isZero();

        assertThat(work.csv("all.csv"))
                .hasSize(20)
                .anyMatch(row -> row.get("error").contains("bad roll"));
        assertThat(work.read("all.csv")).isEqualTo(work.read("one.csv"));
    }

    /** A limit on a file's size stands in for the disk. The JVM's own native libraries are smaller. */
    @Test
    void aFullDiskLeavesTheOldFileAndNoHalfLine() throws Exception {
        work.write("a.jsonl", "earlier rows");
        work.scenario(Dice.SCENARIO.replace(
                "add(\"rolled\" + roll);",
                "add('m'); for (let i = 0; i < 999; i++) world.metrics.add('m'.repeat(190) + i);"));

        var sweep = start("sweep scenario.yaml --out a.jsonl", "sh", "-c", "ulimit -f 4000; exec \"$@\"", "sh");

        assertThat(status(sweep)).isEqualTo(2);
        assertThat(work.read("0.log")).contains("a.jsonl could not be written", "a.jsonl.partial");
        assertThat(work.read("a.jsonl")).isEqualTo("earlier rows");
        assertThat(work.read("a.jsonl.partial")).endsWith("}\n");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSignalLeavesTheOldFileAndWholeRowsBesideIt(boolean killed) throws Exception {
        work.write("a.csv", "earlier rows");
        var sweep = start("sweep scenario.yaml --seeds 1..1000000 --out a.csv");
        await().atMost(PATIENCE)
                .until(() -> Files.exists(Path.of(work.path("a.csv.partial")))
                        && work.read("a.csv.partial").lines().count() > 20);

        (killed ? (Runnable) sweep::destroyForcibly : (Runnable) sweep::destroy).run();
        status(sweep);

        var rows = work.csv("a.csv.partial");
        assertThat(work.read("a.csv")).isEqualTo("earlier rows");
        assertThat(work.read("0.log").contains("a.csv.partial")).isEqualTo(!killed);
        assertThat(work.read("a.csv.partial")).endsWith("\n");
        assertThat(rows)
                .allMatch(row -> row.containsKey("reproduce"))
                .map(row -> row.get("metrics.score"))
                .isEqualTo(LongStream.rangeClosed(1, rows.size())
                        .mapToObj(seed -> Long.toString(Dice.roll(seed)))
                        .toList());
    }
}
