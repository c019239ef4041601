package dev.tickpool.engine.collision.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.fixture.WorldTest;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 7.9: bounces end, and do not grow without bound. */
@WorldTest
class BouncesTest extends InLevel {
    private static final String FALLS = "onTick(dt) { this.vy -= 900 * dt; } onHit() { note(world.tick); }";

    /** Without rounding, a drop from h is over after sqrt(2h / g) * (1 + e) / (1 - e) seconds. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95})
    void aBallUnderGravityComesToRestOnTheFloor(double bounciness) {
        var random = new SplittableRandom(1);
        wall(0, -5, 1000, 3, "");
        level.scripted("Mover", collider(SHAPES.getFirst(), "wall", "bounce, bounciness: " + bounciness), FALLS);
        for (int i = 0; i < 30; i++) {
            level.actor("type: Mover, vx: 5, y: " + random.nextDouble(200));
        }
        int ticks = (int) (60 * Math.sqrt(400 / 900.0) * (1 + bounciness) / (1 - bounciness) * 1.2) + 20;
        var world = level.run(ticks);
        int hits = world.notes().size();

        assertThat(world.step(60).notes()).hasSize(hits);
        assertThat(world.simulation().actors("Mover", null, 0, 30))
                .allSatisfy(ball -> assertThat(new double[] {ball.y(), ball.vy(), ball.vx()})
                        .containsExactly(new double[] {0, 0, 5}, within(1e-9)));
    }

    @Test
    void aPerfectBallGoesOnBouncing() {
        wall(0, -5, 10, 3, "");
        var world = level.scripted("Mover", collider(SHAPES.getFirst(), "wall", "bounce"), FALLS)
                .actor("type: Mover, y: 112.5")
                .run(1200);

        // It falls for half a second, and so lands about once a second.
        assertThat(world.notes()).hasSizeBetween(17, 23);
    }

    @Test
    void aBallThatRestsStillBouncesWhenItIsSlammedDown() {
        wall(0, -5, 10, 3, "");
        var world = level.scripted(
                        "Mover",
                        collider(SHAPES.getFirst(), "wall", "bounce, bounciness: 0.5"),
                        "onTick() { this.vy -= world.tick === 30 ? 600 : 15; }")
                .actor("type: Mover, name: ball")
                .run(30);

        assertThat(world.actor("ball").vy()).isCloseTo(300, within(1e-6));
    }

    /** The first kick may add twice the paddle's speed to the ball's own. */
    @ParameterizedTest(name = "{0} at {1}, paddle at {2}, from {3} away")
    @CsvSource(delimiter = '|', textBlock = """
            sphere, radius: 2        | 0    | 60  | 20
            sphere, radius: 2        | 50   | 60  | 400
            box, halfExtents: [2, 2] | 2000 | 60  | 50
            sphere, radius: 2        | 0    | 700 | 300
            """)
    void aPinchedBallsSpeedIsBounded(String shape, double own, double paddle, double gap) {
        wall(gap + 1, 0, 1, 5000, "");
        wall(-20, 0, 20, 4, ", vx: " + paddle);
        var world = level.type("Mover", collider(shape, "wall", "bounce"))
                .actor("type: Mover, name: ball, x: 5, vx: " + own)
                .start();

        for (int tick = 0; tick < 60 * gap / paddle + 10; tick++) {
            ActorReport ball = world.step(1).actor("ball");
            assertThat(ball.speed()).isLessThanOrEqualTo(Math.max(8 * paddle, own + 2 * paddle) + 1e-6);
            assertThat(ball.x()).isLessThanOrEqualTo(gap - 2 + 1e-6);
        }
    }
}
