package dev.tickpool.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.scenario.Draft;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class ChildJvmTest {
    /** The first flag has the JVM print among the messages. */
    @AutoClose
    private static final Runners RUNNERS = Runners.children(Children.launch("-Xlog:gc+init", "-Dsome.path='a b'"));

    /** Gives the one actor's x at the end. */
    record Play(WorldSpec spec, long ticks, Duration tickCpu) implements Task<Double> {
        @Override
        public Double runIn(Workspace workspace) {
            try (Simulation world = workspace.open(spec, RunOptions.DEFAULT)) {
                world.setBudget(tickCpu, Long.MAX_VALUE);
                world.step(ticks, workspace::wanted);
                return world.actor("it").x();
            }
        }
    }

    record Pid() implements Task<Long> {
        @Override
        public Long runIn(Workspace workspace) {
            return ProcessHandle.current().pid();
        }
    }

    record Variable(String name) implements Task<String> {
        @Override
        public String runIn(Workspace workspace) {
            return System.getenv(name);
        }
    }

    record Crash() implements Task<Long> {
        @Override
        public Long runIn(Workspace workspace) {
            Runtime.getRuntime().halt(134);
            return 0L;
        }
    }

    /** Makes the folder to show that it has begun, and never asks whether it is still wanted. */
    record Deaf(String folder) implements Task<Long> {
        @Override
        public Long runIn(Workspace workspace) {
            var _ = new File(folder).mkdir();
            while (true) {
                LockSupport.park();
            }
        }
    }

    private static WorldSpec ticking(String code) {
        String source = "import { Actor } from 'tickpool'; const kept = [];"
                + " export default class extends Actor { onTick() { " + code + " } }";
        return Draft.ofBundle(Map.of(
                        "seed", 7,
                        "types", Map.of("A", Map.of("source", source)),
                        "actors", List.of(Map.of("type", "A", "name", "it"))))
                .check()
                .world();
    }

    private static Play play(String code, long ticks) {
        return new Play(ticking(code), ticks, Duration.ofMinutes(5));
    }

    private static <R> R once(Request<R> request) {
        try (Seat seat = RUNNERS.seat()) {
            return seat.call(request);
        }
    }

    private static <T> CompletableFuture<T> meanwhile(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Thread::startVirtualThread);
    }

    @Test
    void worldsShareOneChildThatKnowsNoSecrets() {
        assertThat(once(new Pid()))
                .isEqualTo(once(new Pid()))
                .isNotEqualTo(ProcessHandle.current().pid());
        assertThat(once(new Variable("TICKPOOL_TOKEN"))).isNull();
        assertThat(RUNNERS.compiles()).isFalse();
    }

    @Test
    void aLeakIsBlamedAndItsNeighbourIsNot() throws InterruptedException {
        var leakHasEnded = new CompletableFuture<Void>();
        var seated = new CountDownLatch(1);
        var neighbour = meanwhile(() -> {
            var ends = new ArrayList<Double>();
            try (Seat seat = RUNNERS.seat()) {
                do {
                    ends.add(seat.call(play("this.scratch = new Float64Array(4000); this.x += 2;", 2000)));
                    seated.countDown();
                } while (!leakHasEnded.isDone());
            }
            return ends;
        });
        seated.await();

        try {
            // 32 kB a tick fill 96 MB within 3,146 ticks.
            assertThatThrownBy(() -> once(play("kept.push(new Float64Array(4000));", 1_000_000)))
                    .hasMessageContainingAll("'runnerHeap'", "96 MB", "seed 7")
                    .isInstanceOfSatisfying(
                            Runaway.class,
                            runaway -> assertThat(runaway.error().tick()).isLessThan(3_146));
        } finally {
            leakHasEnded.complete(null);
        }
        assertThat(neighbour.join()).containsOnly(4000.0);
    }

    @Test
    void workInAKilledRunnerIsRestoredAndDoneAgain() {
        var hosts = new ArrayList<Long>();
        try (Seat seat = RUNNERS.seat(runner -> hosts.add(runner.call(new Pid())))) {
            double x = seat.run(runner -> {
                if (hosts.size() == 1) {
                    ProcessHandle.of(hosts.getFirst()).orElseThrow().destroyForcibly();
                }
                return runner.call(play("this.x++;", 50));
            });

            assertThat(x).isEqualTo(50);
            assertThat(hosts).hasSize(2).doesNotHaveDuplicates();
        }
    }

    @Test
    void aCallThatCannotBeCancelledEndsItsRunner() {
        ProcessHandle child = ProcessHandle.of(once(new Pid())).orElseThrow();

        assertThatThrownBy(() -> once(new Play(ticking("7n ** 60_000_000n;"), 1, Duration.ofMillis(200))))
                .isInstanceOf(ScriptError.class)
                .hasMessageContaining("'tickCpu'");
        child.onExit().join();
        assertThat(once(play("this.x++;", 3))).isEqualTo(3);
    }

    @Test
    void aRunnerThatIgnoresACancellationEndsAndItsOtherWorldsAreRestored(@TempDir Path scratch)
            throws InterruptedException {
        Path begun = scratch.resolve("begun");
        try (Seat neighbour = RUNNERS.seat();
                Seat seat = RUNNERS.seat()) {
            ProcessHandle child = ProcessHandle.of(neighbour.call(new Pid())).orElseThrow();
            var deaf = meanwhile(() -> seat.call(new Deaf(begun.toString())));
            while (!Files.exists(begun)) {
                Thread.sleep(10);
            }

            seat.vacate();

            assertThatThrownBy(deaf::join).hasRootCauseInstanceOf(CancellationException.class);
            child.onExit().join();
            assertThat(neighbour.call(new Pid())).isNotEqualTo(child.pid());
        }
    }

    @Test
    void endlessWorkHoldsUpNobodyAndEndsWithItsSeat() {
        List<Seat> seats = Stream.generate(RUNNERS::seat).limit(9).toList();
        seats.forEach(seat -> seat.call(new Pid()));
        var endless = seats.stream()
                .map(seat -> meanwhile(() -> seat.call(play("", Long.MAX_VALUE))))
                .toList();

        assertThat(once(play("this.x++;", 3))).isEqualTo(3);

        seats.forEach(Seat::close);
        assertThat(endless)
                .allSatisfy(call -> assertThatThrownBy(call::join).hasRootCauseInstanceOf(CancellationException.class));
    }

    @Test
    void workThatAlwaysCrashesIsGivenUp() {
        try (var runners = Runners.children(Children.launch());
                Seat seat = runners.seat()) {
            assertThatThrownBy(() -> seat.call(new Crash())).hasMessageContaining("status 134");
        }
    }

    @Test
    void aRunnerThatCannotStartSaysWhy() {
        try (var runners = Runners.children(Children.launch("-XX:+NoSuchFlag"));
                Seat seat = runners.seat()) {
            assertThatThrownBy(() -> seat.call(new Pid()))
                    .isInstanceOf(NoRunner.class)
                    .hasMessageContaining("NoSuchFlag");
        }
    }
}
