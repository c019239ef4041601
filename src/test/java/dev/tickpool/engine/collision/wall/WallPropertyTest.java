package dev.tickpool.engine.collision.wall;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing passes through a wall or sticks to one, whatever its shape, response and speed. */
@WorldTest
class WallPropertyTest {
    private static final List<String> SHAPES = List.of(
            "sphere, radius: 2", "box, halfExtents: [2, 2]", "sphere, radius: 0", "capsule, radius: 1, length: 3");
    private static final List<String> RESPONSES = List.of("slide", "stop", "bounce", "bounce, bounciness: 0.4");

    private final WorldBuilder level = aWorld().with("tickRate: 10")
            .type("Wall", "collider: { shape: box, halfExtents: [1, 1], channel: wall }")
            .type("WallRound", "collider: { shape: capsule, radius: 1, length: 1, channel: wall }");

    /** Every shape with every response, in a room of tiles with obstacles that overlap, and that some start in. */
    @ParameterizedTest(name = "seed {0}, walls {1} thick, obstacles move at {2}")
    @CsvSource({"1, 10, 0", "2, 0, 0", "3, 0.01, 0", "4, 10, 0", "5, 10, 30", "22, 0, 30"})
    void noneEverOverlapsAWallOrLeavesTheRoom(int seed, double thickness, double drift) {
        var random = new SplittableRandom(seed);
        room(100, 8, thickness);
        for (int i = 0; i < 14; i++) {
            String sizes = i % 2 == 0
                    ? "Wall, collider: { halfExtents: [%s, %s] }".formatted(random.nextInt(14), random.nextInt(14))
                    : "WallRound, collider: { radius: %s, length: %s }"
                            .formatted(random.nextInt(6), random.nextInt(3) * 15);
            level.actor("type: %s, %s, speed: %s, turnRate: %s"
                    .formatted(sizes, anywhere(random, 65), drift, random.nextInt(-2, 3) * drift));
        }
        for (int type = 0; type < 16; type++) {
            mover("Mover" + type, SHAPES.get(type % 4), "wall", RESPONSES.get(type / 4));
            for (double speed : new double[] {0, 30, 300, 300, 3_000, 1e5}) {
                level.actor("type: Mover%d, %s, speed: %s".formatted(type, anywhere(random, 90), speed));
            }
        }
        var world = level.start();

        for (int tick = 1; tick <= 12; tick++) {
            checkIsFree(world.step(1), 100, "Wall");
        }
    }

    @ParameterizedTest(name = "{0} a second")
    @ValueSource(doubles = {1e7, 1e12, 1e30})
    void noSpeedIsTooHigh(double speed) {
        var random = new SplittableRandom(1);
        room(100, 1, 0);
        for (int type = 0; type < 16; type++) {
            mover("Mover" + type, SHAPES.get(type % 4), "wall", RESPONSES.get(type / 4));
            level.actor("type: Mover%d, %s, speed: %s".formatted(type, anywhere(random, 90), speed));
        }

        checkIsFree(level.run(2), 100, "Wall");
    }

    /** A bouncing path is a straight one, folded at the walls. Whole numbers aim at many seams and corners. */
    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"sphere, radius: 2", "box, halfExtents: [2, 2]"})
    void bouncesInARoomOfTilesFoldAStraightLine(String shape) {
        var random = new SplittableRandom(2);
        room(22, 11, 4);
        mover("Mover", shape, "wall", "bounce");
        InLevel.checkBouncesFold(level, random, 60);
    }

    /** The tiles' places are rounded, so the seams are not exact. A gap of 4 is exactly the mover's width. */
    @ParameterizedTest(name = "{0}, {1}, in a gap of {2}")
    @CsvSource(delimiter = '|', textBlock = """
            sphere, radius: 2        | slide  | 50
            box, halfExtents: [2, 2] | slide  | 50
            sphere, radius: 0        | slide  | 50
            sphere, radius: 2        | slide  | 4
            box, halfExtents: [2, 2] | slide  | 4
            sphere, radius: 2        | bounce | 4
            box, halfExtents: [2, 2] | bounce | 4
            sphere, radius: 2        | bounce | 4.0000001
            box, halfExtents: [2, 2] | bounce | 4.1
            """)
    void pressingAlongACorridorOfTilesLosesNoWay(String shape, String response, double gap) {
        for (int tile = 0; tile < 40; tile++) {
            for (double y : new double[] {-0.7, gap + 0.7}) {
                level.actor(
                        "type: Wall, x: %s, y: %s, collider: { halfExtents: [1.65, 0.7] }".formatted(tile * 3.3, y));
            }
        }
        level.scripted("Mover", collider(shape, "wall", response), "onTick() { this.vy = -30; }");
        double[] speeds = {1, 16.5, 33, 120};
        for (double vx : speeds) {
            level.actor("type: Mover, name: m%d, y: 2, vx: %s".formatted((int) vx, vx));
        }

        var world = level.run(10);

        for (double vx : speeds) {
            ActorReport mover = world.actor("m" + (int) vx);
            assertThat(mover.x()).isCloseTo(vx, within(1e-6));
            assertThat(mover.y()).isBetween(0.0, gap);
        }
    }

    @ParameterizedTest(name = "{0} degrees")
    @ValueSource(doubles = {2, 17, 60, 90, 135})
    void aBallComesBackOutOfAWedgeAtItsOwnSpeed(double opening) {
        var random = new SplittableRandom(3);
        mover("Mover", SHAPES.getFirst(), "wall", "bounce");
        for (double angle : new double[] {-opening / 2, opening / 2}) {
            level.actor("type: WallRound, angle: %s, collider: { radius: 0, length: 1e6 }".formatted(angle));
        }
        for (int i = 0; i < 20; i++) {
            double angle = 180 + (i == 0 ? 0 : random.nextDouble(-opening / 2, opening / 2));
            level.actor("type: Mover, x: 200, speed: 2000, angle: " + angle);
        }

        assertThat(level.run(10).simulation().actors("Mover", null, 0, 20)).allSatisfy(mover -> {
            assertThat(mover.speed()).isCloseTo(2000, within(1e-6));
            assertThat(Math.hypot(mover.x(), mover.y())).isGreaterThan(1500);
            assertThat(Math.toDegrees(Math.atan2(Math.abs(mover.y()), mover.x())))
                    .isLessThan(opening / 2);
        });
    }

    /** They start in a heap. The twin's pool hands out its slots in another order. */
    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"slide", "bounce"})
    void aCrowdThatBlocksItselfKeepsApartWhateverItsSlots(String response) {
        room(20, 2, 0);
        level.type("Mover", collider(SHAPES.getFirst(), "wall, mover", response))
                .directedBy("""
                const pool = world.pool("crowd");
                Array.from({ length: 40 }, () => pool.spawn()).forEach((each) => (each.collisionEnabled = false));
                yield;
                world.declarePool("crowd", { reuse: world.input.reuse });
                pool.releaseAll();
                const crowd = Array.from({ length: 40 }, (_, i) => pool.spawn({ x: 15 - (i % 3), y: 15 }));
                for (;;) {
                  yield;
                  crowd.forEach((each) => each.moveToward({ x: -20, y: 3 }, 40));
                }""");
        var world = level.pool("crowd", "type: Mover, size: 40, reuse: lifo").start();
        var twin = level.start();
        twin.simulation().setInput(Map.of("reuse", "fifo"));
        world.step(1);
        twin.step(1);

        for (int tick = 1; tick <= 15; tick++) {
            checkIsFree(world.step(1), 20, "");
            assertThat(twin.step(1).hash()).isEqualTo(world.hash());
        }
    }

    private static void checkIsFree(TestWorld world, double room, String blockers) {
        List<Sprite> sprites = world.simulation().sprites().stream()
                .filter(sprite -> sprite.shape() != null)
                .toList();
        List<Outline> outlines = sprites.stream().map(Outline::of).toList();
        for (int i = 0; i < sprites.size(); i++) {
            Sprite mover = sprites.get(i);
            if (mover.type().startsWith("Mover")) {
                assertThat(Math.max(Math.abs(mover.x()), Math.abs(mover.y())))
                        .as("%s in tick %d", mover, world.simulation().tick())
                        .isLessThanOrEqualTo(room);
                for (int j = 0; j < sprites.size(); j++) {
                    if (j != i
                            && sprites.get(j).type().startsWith(blockers)
                            && outlines.get(i).overlaps(outlines.get(j))) {
                        fail(
                                "%s is in %s in tick %d",
                                mover, sprites.get(j), world.simulation().tick());
                    }
                }
            }
        }
    }

    /** Its inner faces are at plus and minus {@code half}, and each side is a row of tiles. */
    private void room(double half, int tiles, double thickness) {
        double tile = 2 * half / tiles;
        for (int i = 0; i < tiles; i++) {
            double along = -half + tile * (i + 0.5);
            for (double side : new double[] {-half - thickness / 2, half + thickness / 2}) {
                String wall = "type: Wall, x: %s, y: %s, collider: { halfExtents: [%s, %s] }";
                level.actor(wall.formatted(along, side, tile / 2, thickness / 2));
                level.actor(wall.formatted(side, along, thickness / 2, tile / 2));
            }
        }
    }

    private void mover(String type, String shape, String blockedBy, String response) {
        level.type(type, collider(shape, blockedBy, response));
    }

    private static String collider(String shape, String blockedBy, String response) {
        return "collider: { shape: %s, channel: mover, blockedBy: [%s], response: %s }"
                .formatted(shape, blockedBy, response);
    }

    private static String anywhere(SplittableRandom random, int half) {
        return "x: %d, y: %d, angle: %d"
                .formatted(random.nextInt(-half, half), random.nextInt(-half, half), 5 * random.nextInt(72));
    }
}
