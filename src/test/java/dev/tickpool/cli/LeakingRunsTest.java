package dev.tickpool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Callers;
import dev.tickpool.runner.Children;
import dev.tickpool.runner.Runners;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class LeakingRunsTest {
    @AutoClose
    private static final Runners RUNNERS = Runners.children(Children.launch());

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheScenario() throws IOException {
        Files.writeString(folder.resolve("leak.yaml"), """
                ticks: 5000
                params: { kept: 4000 }
                types:
                  Hoarder:
                    source: |
                      import { Actor, world } from "tickpool";
                      const seen = new Map();
                      export default class extends Actor {
                        onTick() { seen.set(world.tick, new Float64Array(world.params.kept)); }
                      }
                actors: [{ type: Hoarder }]
                """);
    }

    private int tickpool(String words) {
        return Commands.execute(Callers.in(folder, out, err), RUNNERS, words.split(" "));
    }

    @Test
    void aRunNamesTheLimitTheSeedAndAboutTheTick() {
        assertThat(tickpool("run leak.yaml --seed 9")).isEqualTo(2);

        assertThat(err.toString())
                .startsWith("error: out of memory")
                .containsPattern("'runnerHeap'.*seed 9, at about tick [0-9]+")
                .hasLineCount(1);
    }

    @Test
    void theOneRunThatLeaksIsAFailedRowAmongTheOthers() {
        assertThat(tickpool("sweep leak.yaml --seeds 1 --vary params.kept=1,4000,2 --threads 1 --json"))
                .isEqualTo(2);

        assertThat(Node.of(Json.parse(out.toString())).get("rows").items())
                .satisfiesExactly(
                        row -> assertThat(row.get("tick").number()).isEqualTo(5000),
                        row -> assertThat(row.get("error").text()).contains("'runnerHeap'"),
                        row -> assertThat(row.get("tick").number()).isEqualTo(5000));
    }

    @Test
    void aSweepOfNothingButLeaksEndsEarly() {
        assertThat(tickpool("sweep leak.yaml --seeds 1..1000 --threads 2")).isEqualTo(2);

        assertThat(err.toString()).contains("2 runs in a row", "'runnerHeap'", "seed ");
    }

    @Test
    void aRowThatRanOutOfMemoryIsTheSameEachTime() throws IOException {
        tickpool("sweep leak.yaml --seeds 1 --out old.csv");
        tickpool("sweep leak.yaml --seeds 1 --baseline old.csv");

        assertThat(Files.readString(folder.resolve("old.csv")))
                .contains("'runnerHeap'")
                .doesNotContain("about tick");
        assertThat(out.toString()).contains("0 of 1 run changed");
    }

    @Test
    void aDiffGoesOnPastASeedThatLeaksAndNamesItsSide() throws IOException {
        String leak = Files.readString(folder.resolve("leak.yaml"));
        Files.writeString(
                folder.resolve("leak.yaml"),
                leak.replace(
                        "onTick() {",
                        "onSpawnFromPool() { this.odd = Math.random() < 0.3; } onTick() { if (this.odd)"));
        // Of these seeds, only the second draws less than 0.3 first.
        assertThat(LongStream.of(2, 3, 4).mapToObj(seed -> new SplittableRandom(seed).nextDouble() < 0.3))
                .containsExactly(false, true, false);

        assertThat(tickpool("diff leak.yaml --both params.kept=1 --set params.kept=4000 --seeds 2..4 --json"))
                .isEqualTo(2);

        Node report = Node.of(Json.parse(out.toString()));
        assertThat(report.get("seeds").number()).isEqualTo(3);
        assertThat(report.get("errors").items())
                .singleElement()
                .satisfies(error ->
                        assertThat(error.get("error").text()).contains("the new scenario", "'runnerHeap'", "seed 3"));
        assertThat(report.get("differences").items())
                .singleElement()
                .satisfies(one ->
                        assertThat(one.object()).containsEntry("seed", 3L).containsEntry("path", "error"));
    }
}
