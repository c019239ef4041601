package dev.tickpool.server;

import static dev.tickpool.web.Scenarios.hero;
import static dev.tickpool.web.Scenarios.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.runner.Launch;
import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runaway;
import dev.tickpool.runner.Runners;
import dev.tickpool.scenario.Draft;
import dev.tickpool.script.SharedEngine.Outlook;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.MemoryJournals;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorldAtFaultTest {
    private static final Duration LONG = Duration.ofMinutes(5);
    private static final String KEEPS_16_MB_A_TICK = "onTick() { (this.kept ??= []).push(new Float64Array(2e6)); }";

    private final Journals journals = new MemoryJournals();

    @Test
    void aWorldWhoseReplayFillsARunnerIsTriedOnceAndCanStillBeReadForkedAndReset() {
        String id;
        try (var roomy = Runners.inProcess(Assembler.standalone());
                var worlds = serverOn(roomy)) {
            var scenario = Documents.read(hero(KEEPS_16_MB_A_TICK), null, DocumentLimits.DEFAULT);
            id = worlds.create(Draft.of(scenario, DocumentLimits.DEFAULT).check())
                    .id();
            worlds.get(id).step(new StepRequest(10, false, null), () -> true);
        }

        try (var tight = Runners.children(new Launch(96 << 20, 80, Outlook.ONE_RUN, Map.of("TICKPOOL_JIT", "off")));
                var restarted = serverOn(tight)) {
            LiveWorld world = restarted.get(id);
            var summary = Json.MAPPER.readTree(world.summary());
            assertThat(summary.get("tick").intValue()).isEqualTo(10);
            assertThat(summary.get("readOnly").asString()).contains("runnerHeap");

            Throwable blame = catchThrowable(() -> world.read(new Query.Pools()));
            assertThat(blame).isInstanceOf(Runaway.class);
            assertThatThrownBy(() -> world.step(new StepRequest(1, false, null), () -> true))
                    .isSameAs(blame);

            String mended = restarted
                    .fork(id, new Fork(null, Map.of("hero.js", script(""))), () -> true)
                    .id();
            assertThat(restarted.get(mended).read(new Query.Actor("hero")).x()).isEqualTo(10);
            assertThat(world.reset(null, Node.of(null))).doesNotContain("readOnly");
            assertThat(world.read(new Query.Actor("hero")).x()).isZero();
        }
    }

    private Worlds serverOn(Runners runners) {
        var limits = new ServerLimits(WorldLimits.DEFAULT, 9, 99, 99, 1 << 20, 1 << 20, 9, 9, LONG, LONG, 9);
        return new Worlds(runners, journals, limits, new SimpleMeterRegistry());
    }
}
