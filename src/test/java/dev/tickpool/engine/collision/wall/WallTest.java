package dev.tickpool.engine.collision.wall;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.text.InputError;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 7.1 to 7.8. A tick is a second, and a ball's radius is 1. */
@WorldTest
class WallTest {
    private static final String HOOKS = """
            onHit(other, hit) { note("hit", other.type, hit.x, hit.y, hit.normal.x, hit.normal.y); }
            onHitEnd(other) { note("end", other.type); }""";
    /** Its face is at x = 11, so a ball touches it at x = 10. */
    private static final String EAST = "type: Wall, x: 12, collider: { halfExtents: [1, 1000] }";

    private final WorldBuilder level = aWorld().with("tickRate: 1")
            .type("Wall", "collider: { shape: box, halfExtents: [1, 1], channel: wall }")
            .type("Pillar", "collider: { shape: sphere, radius: 9, channel: wall }")
            .type("Bar", "collider: { shape: capsule, radius: 1, length: 100, channel: wall }")
            .type("Enemy", "collider: { shape: sphere, radius: 1, channel: enemy }");

    private static String ball(String keys) {
        return "collider: { shape: sphere, radius: 1, channel: ball, blockedBy: [wall], " + keys + " }";
    }

    /** Its x, y, vx and vy. */
    private static double[] motion(TestWorld world, String name) {
        ActorReport actor = world.actor(name);
        return DoubleStream.of(actor.x(), actor.y(), actor.vx(), actor.vy())
                .map(value -> Math.rint(value * 1e6) / 1e6 + 0.0)
                .toArray();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            hits: []                          |  10 | 8 |   0 | 8
            response: stop                    |  10 | 2 |   0 | 0
            response: bounce                  | -20 | 8 | -40 | 8
            response: bounce, bounciness: 0.5 |  -5 | 8 | -20 | 8
            """)
    void theRestOfTheMoveFollowsTheResponse(String keys, double x, double y, double vx, double vy) {
        var world = level.type("Ball", ball(keys))
                .actor(EAST)
                .actor("type: Ball, name: ball, vx: 40, vy: 8")
                .run(1);

        ActorReport ball = world.actor("ball");
        assertThat(new double[] {ball.x(), ball.y(), ball.vx(), ball.vy()}).containsExactly(x, y, vx, vy);
        assertThat(ball.angle()).isZero();
    }

    @Test
    void anImpactAtTheVeryEndOfAMoveIsOneBounce() {
        var world = level.scripted("Ball", ball("response: bounce"), HOOKS)
                .actor(EAST)
                .actor("type: Ball, name: ball, vx: 10")
                .run(1);

        assertThat(motion(world, "ball")).containsExactly(10, 0, -10, 0);
        assertThat(world.step(2).timedNotes()).containsExactly("hit Wall 10 0 -1 0@1", "end Wall@2");
    }

    @Test
    void eachBounceOfAMoveIsAHit() {
        var world = level.scripted("Ball", ball("response: bounce"), HOOKS)
                .actor(EAST)
                .actor(EAST.replace("12", "-12"))
                .actor("type: Ball, name: ball, vx: 55")
                .run(1);

        assertThat(world.notes())
                .containsExactly(
                        "hit Wall 10 0 -1 0",
                        "hit Wall -10 0 1 0",
                        "end Wall",
                        "hit Wall 10 0 -1 0",
                        "end Wall",
                        "end Wall");
        assertThat(motion(world, "ball")).containsExactly(5, 0, -55, 0);
    }

    @Test
    void hitsAreTestedAlongThePathThatWasTaken() {
        var world = level.scripted("Ball", ball("response: bounce, hits: [enemy]"), HOOKS)
                .actor(EAST)
                .actor("type: Enemy, x: 16, y: 16")
                .actor("type: Enemy, x: 0, y: 10")
                .actor("type: Enemy, x: 5, y: 17")
                .actor("type: Ball, vx: 20, vy: 20")
                .run(1);

        assertThat(world.notes())
                .containsExactly("hit Wall 10 10 -1 0", "hit Enemy 5 15 0 -1", "end Wall", "end Enemy");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            response: bounce, hits: [enemy]       | 2
            response: bounce, hits: [enemy, wall] | 1
            response: stop, hits: [enemy]         | 1
            """)
    void aBounceAloneDoesNotReturnOnHit(String keys, int tick) {
        var world = level.scripted("Ball", "returnOnHit: true, " + ball(keys), "onReturnToPool(cause) { note(cause); }")
                .actor(EAST)
                .actor("type: Enemy, x: -10")
                .actor("type: Ball, vx: 20")
                .run(3);

        assertThat(world.timedNotes()).containsExactly("hit@" + tick);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {EAST, "type: Bar, x: 8, y: -30, angle: 80", "type: Pillar, x: 15, collider: { radius: 12 }"})
    void pressingAlongABlockerIsOneContact(String blocker) {
        var world = level.scripted("Ball", ball("hits: [wall]"), """
                        onTick() { this.vx = world.tick < 25 ? 1 : -5; this.vy = 0.1; }
                        onHit() { note("hit"); } onHitEnd() { note("end"); }""")
                .actor(blocker)
                .actor("type: Ball")
                .run(28);

        assertThat(world.notes()).containsExactly("hit", "end");
    }

    @Test
    void oneThatPressesIntoAHollowRestsThere() {
        var world = level.scripted("Ball", ball(""), "onTick() { this.vx = 0; this.vy = -7; } onHit() { note('hit'); }")
                .actor("type: Bar, angle: 30")
                .actor("type: Bar, angle: 150")
                .actor("type: Ball, name: ball, x: 3, y: 10")
                .run(9);

        // Both radii, over the cosine of the slope.
        assertThat(motion(world, "ball")).containsExactly(0, 2.309401, 0, 0);
        assertThat(world.notes()).hasSize(2);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"slide, -20, -20", "stop, -20, 0", "bounce, -40, -40"})
    void aMovingWallCarriesOrKicksAndIsNotPushed(String response, double x, double vx) {
        var world = level.type("Ball", ball("response: " + response))
                .actor("type: Wall, name: wall, x: 22, vx: -20")
                .actor("type: Ball, name: ball")
                .run(2);

        assertThat(motion(world, "ball")).containsExactly(x, 0, vx, 0);
        assertThat(motion(world, "wall")).containsExactly(-18, 0, -20, 0);
    }

    @Test
    void aWallThatCrushesDoesNotPressAnActorThroughAnother() {
        var world = level.type("Ball", ball(""))
                .actor("type: Wall, x: 11, collider: { halfExtents: [0, 1000] }")
                .actor("type: Wall, x: -60, vx: 20.5, collider: { halfExtents: [30, 8] }")
                .actor("type: Ball, name: ball, y: 1")
                .run(2);

        assertThat(motion(world, "ball")).startsWith(10, 9);
    }

    @Test
    void aTurningBarSweepsABallAway() {
        var world = level.type("Ball", ball("response: stop"))
                .actor("type: Bar, angle: -10, turnRate: 30")
                .actor("type: Ball, name: ball, x: 50")
                .run(1);

        ActorReport ball = world.actor("ball");
        double ahead = ball.y() * Math.cos(Math.toRadians(20)) - ball.x() * Math.sin(Math.toRadians(20));
        assertThat(ahead).isBetween(1.999, 2.2);
    }

    @Test
    void oneThatStartsInsideIsPutOutByTheShortestWay() {
        var world = level.scripted("Ball", ball(""), "onHit() { note(this.name); }")
                .actor("type: Wall, collider: { halfExtents: [10, 5] }")
                .actor("type: Wall, x: 20, collider: { halfExtents: [10, 5] }")
                .actor("type: Wall, x: 25, y: 25, collider: { halfExtents: [5, 20] }")
                .actor("type: Ball, name: end, x: -9, y: 1")
                .actor("type: Ball, name: seam, x: 9.5, y: -1")
                .actor("type: Ball, name: corner, x: 19.5, y: 5.5")
                .run(2);

        assertThat(motion(world, "end")).containsExactly(-11, 1, 0, 0);
        assertThat(motion(world, "seam")).containsExactly(9.5, -6, 0, 0);
        assertThat(motion(world, "corner")).containsExactly(19, 6, 0, 0);
        assertThat(world.notes()).containsOnlyOnce("end");
    }

    @Test
    void aFloorBlocksInTheThirdDimension() {
        var world = level.type("Ball", ball(""))
                .actor("type: Wall, z: -5, collider: { halfExtents: [100, 100, 1] }")
                .actor(EAST.replace("1000", "1000, 50"))
                .actor("type: Ball, name: ball, vx: 20, vy: 3, vz: -9")
                .run(1);

        assertThat(motion(world, "ball")).containsExactly(10, 3, 0, 3);
        assertThat(world.actor("ball").z()).isEqualTo(-3);
    }

    @Test
    void nothingBlocksOrIsBlockedWhileItsCollisionsAreOff() {
        var world = level.type("Ball", ball(""))
                .actor(EAST + ", name: door")
                .actor(EAST.replace("12", "-12"))
                .actor("type: Ball, name: guest, vx: 20")
                .actor("type: Ball, name: ghost, vx: -20")
                .directedBy("for (const name of ['door', 'ghost']) world.find(name).collisionEnabled = false;")
                .run(1);

        assertThat(world.actor("guest").x()).isEqualTo(20);
        assertThat(world.actor("ghost").x()).isEqualTo(-20);
    }

    @Test
    void aBlockerThatIsBlockedItselfIsMetWhereItReallyGoes() {
        var world = level.type(
                        "Crate", "collider: { shape: box, halfExtents: [1, 1], channel: crate, blockedBy: [wall] }")
                .type("Ball", ball("").replace("[wall]", "[crate]"))
                .actor(EAST)
                .actor("type: Crate, x: 5, vx: 50")
                .actor("type: Ball, name: ball, vx: 50")
                .run(1);

        assertThat(motion(world, "ball")).containsExactly(8, 0, 0, 0);
    }

    @ParameterizedTest(name = "at a scale of {0}")
    @CsvSource({"0.5, 0, -40", "2, -60, -40", "0, 0, 40"})
    void aLifeBouncesInItsOwnTime(double scale, double x, double vx) {
        var world = level.scripted(
                        "Ball",
                        ball("response: bounce"),
                        "onSpawnFromPool() { world.setTimeScale(this, " + scale + "); }")
                .actor(EAST)
                .actor("type: Ball, name: ball, vx: 40")
                .run(1);

        assertThat(motion(world, "ball")).containsExactly(x, 0, vx, 0);
    }

    @Test
    void aChildTakesItsParentsRealPath() {
        var world = level.type("Ball", ball("response: bounce"))
                .scripted("Aura", "collider: { shape: sphere, radius: 1, channel: aura, hits: [enemy] }", HOOKS)
                .actor(EAST)
                .actor("type: Enemy, x: 11, y: 5")
                .actor("type: Enemy, x: 18, y: 5")
                .actor("type: Ball, name: ball, vx: 20")
                .actor("type: Aura, name: aura, attachTo: ball, y: 5")
                .run(1);

        assertThat(world.notes()).containsExactly("hit Enemy 9 5 -1 0", "end Enemy");
        assertThat(motion(world, "aura")).containsExactly(0, 5, 0, 0);
    }

    @Test
    void aScriptsSpawnGivesSizesForThatLifeAlone() {
        var world = level.directedBy("""
                        const wall = world.spawn("Wall", { collider: { halfExtents: [3, 4] } });
                        const bar = world.spawn("Bar", { collider: { length: 7 } });
                        note(wall.collider.halfExtents, bar.collider.length, bar.collider.radius);
                        wall.release();
                        note(world.spawn("Wall").collider.halfExtents);
                        for (const collider of [{ radius: 1 }, { halfExtents: [1, -1] }, { channel: "a" }]) {
                          try { world.spawn("Wall", { collider }); } catch (error) { note(error.message); }
                        }""").start();

        assertThat(world.notes())
                .containsExactly(
                        "3,4,0 7 1",
                        "1,1,0",
                        "this collider is a box, which has no radius",
                        "a collider's size must be finite and 0 or more, but is -1",
                        "'channel' is not a collider's size; those are radius, length, halfExtents, points");
        assertThat(world.simulation().sprites()).extracting(Sprite::shape).contains(new Shape.Capsule(1, 7));
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [Wall]                | type: Ball                           | did you mean 'wall'?
            [wall], bounciness: 2 | type: Ball                           | expected a number from 0 to 1
            [wall]                | type: Ball, collider: { length: 2 }  | is a sphere, which has no length
            [wall]                | type: Ball, attachTo: 1              | Ball has blockedBy, so it cannot be attached
            [wall]                | type: Wall, turnWithParent: true     | turnWithParent needs a parent
            """)
    void aMistakeInAScenarioIsNamed(String blockedBy, String spawn, String reason) {
        level.type("Ball", ball("").replace("[wall]", blockedBy)).actor(EAST).actor(spawn);

        assertThatExceptionOfType(InputError.class).isThrownBy(level::spec).withMessageContaining(reason);
    }
}
