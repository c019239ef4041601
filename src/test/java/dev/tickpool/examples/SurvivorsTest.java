package dev.tickpool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@WorldTest
class SurvivorsTest {
    @Test
    void nothingThatWallsBlockLeavesTheRoom() {
        var level = Draft.load(Path.of("scripts/survivors/scenario.yaml"), DocumentLimits.DEFAULT)
                .set("types.Pellet.speed=20000")
                .set("tables.enemies.Bat.weight=0.01");

        try (Simulation world = WorldBuilder.ASSEMBLER.assemble(level.check().world(), RunOptions.DEFAULT)) {
            for (int tick = 0; tick < 300; tick++) {
                world.step(1);
                assertThat(world.sprites())
                        .filteredOn(actor ->
                                !actor.type().equals("Wall") && !actor.type().equals("Blade"))
                        .allMatch(actor -> Math.abs(actor.x()) < 400 && Math.abs(actor.y()) < 300);
            }
            assertThat(world.metrics()).containsKey("killsByPellet");
        }
    }
}
