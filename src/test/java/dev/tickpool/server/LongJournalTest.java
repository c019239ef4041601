package dev.tickpool.server;

import static dev.tickpool.web.Scenarios.hero;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.runner.Runners;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Node;
import dev.tickpool.web.Scenarios;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.view.Frame;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a request reads and waits for does not grow with a journal. In this world, entry n is the step to tick n. */
class LongJournalTest {
    private static final Duration LONG = Duration.ofMinutes(5);
    private static final int TICKS = 200;
    private static final Frame.Parts ALL = new Frame.Parts(List.of(Frame.Part.values()), null, 10);

    private final WatchedJournals journals = new WatchedJournals();
    private final SimpleMeterRegistry meters = new SimpleMeterRegistry();
    private final Runners runners = Runners.inProcess(Assembler.standalone());
    private final Worlds worlds = new Worlds(
            runners,
            journals,
            new ServerLimits(WorldLimits.DEFAULT, 9, 999, 999, 1 << 20, 1 << 20, 9, 9, LONG, LONG, 9),
            meters);
    private final LiveWorld world =
            create("onTick() { if (world.tick > " + (TICKS + 5) + ") throw new Error('boom'); }");

    @BeforeEach
    void stepWithAnInputEachTick() {
        for (long tick = 1; tick <= TICKS; tick++) {
            world.step(new StepRequest(1, false, Node.of(Map.of("key", tick))), () -> true);
        }
    }

    @AfterEach
    void close() {
        worlds.close();
        runners.close();
    }

    @Test
    void aPastFrameReadsOnlyTheEntriesOnTheWayAndTheOneAfter() {
        assertThat(entriesReadForFrame(10)).as("0 to 11").isEqualTo(12);
        assertThat(entriesReadForFrame(150)).as("10 to 151").isEqualTo(142);
        assertThat(entriesReadForFrame(151)).as("150 to 152").isEqualTo(3);
        assertThat(entriesReadForFrame(151)).as("151 and 152").isEqualTo(2);
        assertThat(entriesReadForFrame(3)).as("0 to 4").isEqualTo(5);
    }

    @Test
    void aTickThatIsYetToComeReadsNothingAndLeavesTheCopyWhereItIs() {
        entriesReadForFrame(150);

        assertThat(journals.entriesReadBy(() -> assertThatThrownBy(
                                () -> world.views().at(TICKS + 1, ALL, () -> true))
                        .hasMessageContaining("stored up to tick " + TICKS)))
                .isZero();
        assertThat(entriesReadForFrame(151)).isEqualTo(3);
    }

    @Test
    void anEarlyForkReadsOnlyUpToItsTick() {
        assertThat(journals.entriesReadBy(() -> worlds.fork(world.id(), new Fork(10L, Map.of()), () -> true)))
                .isEqualTo(12);
    }

    @Test
    void theSourceReadsEachEntryOnceAndFollowsNewScriptsAndResets() {
        String script = Scenarios.script("");
        world.views().source();
        world.edit(new Edit.PutType("Drone", Node.of(Map.of("source", script)), false, DocumentLimits.DEFAULT));

        assertThat(journals.entriesReadBy(() -> world.views().source())).isEqualTo(1);
        assertThat(journals.entriesReadBy(() -> world.views().source())).isZero();
        assertThat(world.views().source().scripts()).containsEntry("types.Drone.source", script);

        world.reset(null, Node.of(null));
        assertThat(world.views().source().scripts()).containsOnlyKeys("hero.js");
    }

    @Test
    void theListTheMetersAndOtherWorldsAnswerWhileAWorldIsRolledBack() throws Exception {
        LiveWorld other = create("");
        var replaying = new CompletableFuture<Boolean>();
        var mayGoOn = new CompletableFuture<Boolean>();
        journals.beforeWholeRead(() -> {
            replaying.complete(true);
            mayGoOn.join();
        });
        try {
            assertThatThrownBy(() -> world.step(new StepRequest(60, false, null), () -> true))
                    .hasMessageContaining("boom");
            replaying.get(1, TimeUnit.MINUTES);

            CompletableFuture.runAsync(() -> {
                        other.step(new StepRequest(7, false, null), () -> true);
                        assertThat(listedTicks()).containsExactly(TICKS, 7);
                        assertThat(meters.get("tickpool.worlds.loaded").gauge().value())
                                .isEqualTo(1);
                        assertThat(meters.get("tickpool.pool.active").gauge().value())
                                .isEqualTo(1);
                    })
                    .get(1, TimeUnit.MINUTES);
        } finally {
            mayGoOn.complete(true);
        }

        world.summary();
        assertThat(listedTicks()).containsExactly(TICKS + 5, 7);
    }

    private List<Integer> listedTicks() {
        return worlds.list("", 9).stream()
                .map(summary -> summary.get("tick").intValue())
                .toList();
    }

    private int entriesReadForFrame(long tick) {
        return journals.entriesReadBy(
                () -> assertThat(world.views().at(tick, ALL, () -> true).frame().tick())
                        .isEqualTo(tick));
    }

    private LiveWorld create(String members) {
        Node scenario = Documents.read(hero(members), null, DocumentLimits.DEFAULT);
        return worlds.get(
                worlds.create(Draft.of(scenario, DocumentLimits.DEFAULT).check())
                        .id());
    }
}
