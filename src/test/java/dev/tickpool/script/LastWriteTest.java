package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.world.RunOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@WorldTest
class LastWriteTest {
    private static final String SHIP = """
            import { Actor, world } from "tickpool";
            export default class extends Actor {
              armour = 3;
              stats = { hp: 9, hits: [] };
              onTick() {
                this.stats.hp -= 1;
                if (world.tick === 2) {
                  this.stats.hits.push(1);
                  this.moveToward({ x: 100, y: 0 }, 5);
                  world.spawn("Shot", { vx: 7 });
                }
                this.calm = true;
              }
            }""";

    @ParameterizedTest(name = "{2} of #{1} in tick {0}")
    @CsvSource(textBlock = """
            1, 1, stats,  ship.js:6
            2, 1, stats,  ship.js:8
            2, 1, vx,     ship.js:9
            2, 2, vx,     ship.js:10
            3, 1, calm,   ship.js:12
            0, 1, armour, ship.js:3
            3, 1, x,      nowhere
            3, 1, vx,     nowhere
            1, 1, fuel,   nowhere
            """)
    void namesTheLineThatWroteAValueInThatTick(int tick, long id, String name, String expected) {
        var spec = aWorld().file("ship.js", SHIP)
                .type("Ship", "script: ship.js, fields: { fuel: 1 }")
                .type("Shot")
                .actor("type: Ship")
                .spec();
        try (var simulation = WorldBuilder.ASSEMBLER.prepare(spec, RunOptions.DEFAULT.withTaps())) {
            var watch = simulation.observe((world, scripts) ->
                    new LastWrite(world, scripts, new LastWrite.Target(tick, id, name), () -> {
                        Actor actor = world.actors().byId(id);
                        return actor == null
                                ? null
                                : switch (name) {
                                    case "x" -> actor.x();
                                    case "vx" -> actor.vx();
                                    default -> scripts.data().state(actor, 0).get(name);
                                };
                    }));
            simulation.start();
            simulation.step(tick);

            var origin = watch.origin();
            assertThat(
                            origin == null
                                    ? "nowhere"
                                    : origin.place().script() + ":"
                                            + origin.place().line())
                    .isEqualTo(expected);
        }
    }
}
