package dev.tickpool.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;

import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

@WorldTest
class GalagaTest {
    private final Draft galaga = Draft.load(Path.of("scripts/galaga/scenario.yaml"), DocumentLimits.DEFAULT);

    @Test
    void theKeysFlyTheShipAndHoldItsFire() {
        try (Simulation simulation = start(galaga)) {
            var world = new TestWorld(simulation);

            simulation.setInput(Map.of("left", true, "up", true));
            world.step(10);

            assertThat(world.actor("player").x()).isCloseTo(-30, within(1e-9));
            assertThat(world.actor("player").y()).isCloseTo(-90, within(1e-9));
            assertThat(world.pool("Player.gun").spawned()).isZero();
            assertThat(simulation.output()).asInstanceOf(MAP).containsKeys("player", "boss", "threats");

            simulation.setInput(Map.of("left", false, "fire", true));
            world.step(12);

            assertThat(world.actor("player").x()).isCloseTo(-30, within(1e-9));
            assertThat(world.pool("Player.gun").spawned()).isEqualTo(5 * 3);
        }
    }

    @Test
    void theBossFiresAsManyWaysAsTheParamSaysUntilTimeIsUp() {
        try (Simulation simulation = start(galaga.set("params.ways=5").set("params.duration=0.3"))) {
            var world = new TestWorld(simulation).step(60);

            assertThat(simulation.stopped()).isEqualTo("timeUp");
            assertThat(world.pool("enemyShots").spawned()).isEqualTo(30 * 5);
        }
    }

    private static Simulation start(Draft draft) {
        return WorldBuilder.ASSEMBLER.assemble(draft.check().world(), RunOptions.DEFAULT);
    }
}
