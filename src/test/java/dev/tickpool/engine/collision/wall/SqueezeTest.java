package dev.tickpool.engine.collision.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 7.4: no actor is put through a fixed wall. */
@WorldTest
class SqueezeTest extends InLevel {
    /** Pistons of any size cross the room or stop in it. The walls have slits that are narrower than any mover. */
    @ParameterizedTest(name = "seed {0}, walls {1} thick, blocked by {2}")
    @CsvSource(delimiter = '|', textBlock = """
            1 | 0 | wall
            2 | 2 | wall
            3 | 0 | wall, mover
            4 | 5 | wall, mover
            """)
    void pistonsPutNobodyOutOfTheRoom(int seed, double thickness, String blockedBy) {
        var random = new SplittableRandom(seed);
        for (int along = -25; along <= 25; along += 10) {
            for (double side : new double[] {-30 - thickness / 2, 30 + thickness / 2}) {
                wall(along, side, 4.6, thickness / 2, "");
                wall(side, along, thickness / 2, 4.6, "");
            }
        }
        level.scripted(
                "Piston",
                "collider: { shape: box, halfExtents: [1, 1], channel: wall }",
                "onTick() { if (world.tick === 25 && this.id % 2 === 0) this.speed = 0; }");
        for (int i = 0; i < 4; i++) {
            level.actor("type: Piston, x: %s, y: %s, angle: %d, speed: %d, collider: { halfExtents: [%d, %d] }"
                    .formatted(
                            -80 * Math.cos(i * Math.PI / 2),
                            -80 * Math.sin(i * Math.PI / 2),
                            90 * i,
                            random.nextInt(100, 200),
                            random.nextInt(10, 45),
                            random.nextInt(10, 45)));
        }
        List<String> responses = List.of("slide", "stop", "bounce");
        for (int type = 0; type < 9; type++) {
            level.type("Mover" + type, collider(SHAPES.get(type % 3), blockedBy, responses.get(type / 3)));
            for (int speed : new int[] {0, 200}) {
                level.actor("type: Mover%d, x: %d, y: %d, angle: %d, speed: %d"
                        .formatted(type, random.nextInt(-25, 25), random.nextInt(-25, 25), random.nextInt(360), speed));
            }
        }
        var world = level.start();

        for (int tick = 1; tick <= 60; tick++) {
            checkIsIn(world.step(1), 30 + thickness);
            checkIsApartFrom(world, "Wall");
        }
    }

    @Test
    void withNoFreePlaceItStaysSqueezedAndAScriptCanTell() {
        room(10, 1);
        // It fills the room from the end of tick 2 to that of tick 4, and has left room for the ball by tick 6.
        wall(-40, 0, 20, 20, ", vx: 10");
        var world = level.with("tickRate: 1")
                .scripted(
                        "Mover",
                        "tick: { group: postPhysics }, " + collider(SHAPES.getFirst(), "wall", "slide"),
                        "onTick() { if (this.collider.squeezed) note(world.tick); }")
                .actor("type: Mover, name: ball, x: 8")
                .run(6);

        assertThat(world.notes()).containsExactly("3", "4", "5");
        checkIsIn(world, 8);
        checkIsApartFrom(world, "Wall");
    }

    @ParameterizedTest(name = "{0}")
    @FieldSource("SHAPES")
    void aStopRiderIsCarriedUntilAWallHoldsItBack(String shape) {
        wall(0, -4, 400, 2, ", vx: 60");
        wall(50, 10, 1, 11.5, "");
        var world = level.scripted("Mover", collider(shape, "wall", "stop"), "onTick(dt) { this.vy -= 900 * dt; }")
                .actor("type: Mover, name: rider, y: " + (shape.startsWith("capsule") ? -1 : 0))
                .run(30);

        assertThat(world.actor("rider").x()).isCloseTo(30, within(1e-6));
        assertThat(world.step(30).actor("rider").x()).isCloseTo(shape.startsWith("capsule") ? 45 : 47, within(1e-6));
    }

    @ParameterizedTest(name = "at {0} a second")
    @ValueSource(doubles = {30, -5, -40, -200})
    void aStopRiderIsCarriedByALift(double vy) {
        wall(0, -4, 400, 2, ", vx: 30, vy: " + vy);
        var world = level.scripted(
                        "Mover",
                        collider(SHAPES.get(1), "wall", "stop"),
                        "onTick(dt) { this.vy -= 600 * dt; } onHit() { note('hit'); }")
                .actor("type: Mover, name: rider, vy: " + Math.min(0, vy))
                .run(120);

        assertThat(new double[] {world.actor("rider").x(), world.actor("rider").y()})
                .containsExactly(new double[] {60, 2 * vy}, within(1e-6));
        assertThat(world.notes()).hasSize(1);
    }

    @Test
    void aSlowedActorThatIsPushedGainsOnlyThePistonsSpeed() {
        wall(-3, 0, 1, 9, ", vx: 60");
        var world = level.scripted(
                        "Mover",
                        collider(SHAPES.getFirst(), "wall", "slide"),
                        "onSpawnFromPool() { world.setTimeScale(this, 0.01); }")
                .actor("type: Mover, name: slow")
                .run(30);

        assertThat(new double[] {world.actor("slow").x(), world.actor("slow").vx()})
                .containsExactly(new double[] {30, 60}, within(1e-6));
    }
}
