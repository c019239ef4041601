package dev.tickpool.engine.model;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.ActorChange.TickChange;
import dev.tickpool.engine.spec.Motion;
import dev.tickpool.engine.spec.PoolSpec.Reuse;
import dev.tickpool.fixture.Resources;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.text.Words;
import dev.tickpool.world.Simulation;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Random commands from a client, and from inside every hook, do to a world what they do to a naive {@link Model}. The
 * seed in a failure's name reproduces it, and {@code -Dmodel.seeds=1000} looks further.
 */
@WorldTest
class ModelPropertyTest {
    private static final int SEEDS = Integer.getInteger("model.seeds", 12);
    private static final int COMMANDS = 120;

    private SplittableRandom random;
    private TestWorld world;
    private Model model;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, SEEDS);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theWorldDoesWhatTheModelDoes(long seed) {
        random = new SplittableRandom(-seed);
        var builder = meddlers(seed);
        world = builder.start();
        model = new Model(seed, builder.spec().pools());

        for (int command = 1; command <= COMMANDS; command++) {
            long logged = world.simulation().logCount();
            model.log.clear();

            giveACommand();

            assertThat(world.simulation().logSince(logged).stream()
                            .map(LogLine::text)
                            .toList())
                    .as("hooks of command %d", command)
                    .isEqualTo(model.log);
            assertSameState();
        }
    }

    private WorldBuilder meddlers(long seed) {
        var builder = aWorld().with("tickRate: 10, seed: " + seed)
                .file("meddler.js", Resources.text(getClass(), "meddler.js"))
                .file("actor.js", "export { Meddler as default } from './meddler.js';")
                .file("part.js", "export { Part as default } from './meddler.js';")
                .type("C", "script: actor.js, tick: { group: duringPhysics, interval: 0.25 }")
                .type("A", "script: actor.js")
                .type("B", """
                        script: actor.js, tick: { group: postPhysics },
                        components: [{ name: part, script: part.js, tick: { group: prePhysics, interval: 0.2 } }]""");
        for (int pool = 0; pool < 4; pool++) {
            int size = random.nextInt(7);
            String whenEmpty = pick(List.of("fail", "recycle", "grow, maxSize: " + (size + 3)));
            builder.pool(
                    "p" + pool,
                    "type: %s, size: %d, whenEmpty: %s, reuse: %s, lifeSpan: %s"
                            .formatted(
                                    "ABCA".charAt(pool),
                                    size,
                                    whenEmpty,
                                    pick(Words.all(Reuse.class)),
                                    pick(List.of(0, 0, 0.3, 1))));
        }
        return builder;
    }

    private void giveACommand() {
        switch (random.nextInt(model.lives.isEmpty() ? 5 : 10)) {
            case 0, 1, 2 -> {
                world.step(1);
                model.step();
            }
            case 3, 4 -> {
                NaivePool pool = pick(model.pools);
                assertThat(world.spawnFrom(pool.spec.name()) != null).isEqualTo(model.spawn(pool));
            }
            case 5 -> {
                Life life = pick(model.lives);
                world.simulation().release("" + life.id);
                model.release(life);
            }
            case 6 -> configure(pick(model.lives), pick(List.of(TickGroup.values())), random.nextInt(4) > 0);
            default -> link(pick(pick(model.lives).tickers), pick(pick(model.lives).tickers));
        }
    }

    private void configure(Life life, TickGroup group, boolean enabled) {
        var change = new TickChange(group, null, null, enabled);
        world.simulation().change("" + life.id, new ActorChange(Motion.NONE, null, null, Map.of(), change, Map.of()));
        life.tickers.getFirst().group = group;
        model.setEnabled(life.tickers.getFirst(), enabled);
    }

    private void link(Ticker dependent, Ticker prerequisite) {
        Simulation simulation = world.simulation();
        if (prerequisite.waitsFor(dependent)) {
            assertThatExceptionOfType(Refusal.class)
                    .isThrownBy(() -> simulation.addPrerequisite(dependent.name(), prerequisite.name()));
        } else if (dependent.prerequisites.remove(prerequisite)) {
            simulation.removePrerequisite(dependent.name(), prerequisite.name());
        } else if (dependent.rank() > prerequisite.rank()) {
            simulation.addPrerequisite(dependent.name(), prerequisite.name());
            dependent.prerequisites.add(prerequisite);
        }
    }

    private void assertSameState() {
        for (NaivePool pool : model.pools) {
            PoolReport report = world.pool(pool.spec.name());
            assertThat(report).isEqualTo(pool.report(report.peakTick()));
        }
        assertThat(world.simulation().schedule().stream()
                        .map(entry -> entry.name() + " " + entry.actualGroup())
                        .toList())
                .isEqualTo(model.nextSchedule().order().stream()
                        .map(entry -> entry.ticker().name() + " " + entry.group())
                        .toList());
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
