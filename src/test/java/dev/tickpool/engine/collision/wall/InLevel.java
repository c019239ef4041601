package dev.tickpool.engine.collision.wall;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import java.util.List;
import java.util.SplittableRandom;

/** A level of boxes on the channel {@code wall}, and a check of it that uses none of the engine's geometry. */
abstract class InLevel {
    static final List<String> SHAPES =
            List.of("sphere, radius: 2", "box, halfExtents: [2, 2]", "capsule, radius: 1, length: 3");

    final WorldBuilder level = aWorld().type("Wall", "collider: { shape: box, halfExtents: [1, 1], channel: wall }");

    static String collider(String shape, String blockedBy, String response) {
        return "collider: { shape: %s, channel: mover, blockedBy: [%s], response: %s }"
                .formatted(shape, blockedBy, response);
    }

    void wall(double x, double y, double halfX, double halfY, String more) {
        level.actor(
                "type: Wall, x: %s, y: %s, collider: { halfExtents: [%s, %s] }%s".formatted(x, y, halfX, halfY, more));
    }

    /** Its inner faces are at plus and minus {@code half}. */
    void room(double half, double thickness) {
        for (double side : new double[] {-half - thickness / 2, half + thickness / 2}) {
            wall(0, side, half + thickness, thickness / 2, "");
            wall(side, 0, thickness / 2, half + thickness, "");
        }
    }

    static List<Sprite> movers(TestWorld world) {
        return world.simulation().sprites().stream()
                .filter(sprite -> sprite.type().startsWith("Mover"))
                .toList();
    }

    static void checkIsIn(TestWorld world, double room) {
        for (Sprite mover : movers(world)) {
            if (!(Math.max(Math.abs(mover.x()), Math.abs(mover.y())) <= room)) {
                fail(
                        "%s has left the room in tick %d",
                        mover, world.simulation().tick());
            }
        }
    }

    /** No mover is in a collider whose type's name starts like that. */
    static void checkIsApartFrom(TestWorld world, String blockers) {
        List<Sprite> others = world.simulation().sprites().stream()
                .filter(sprite -> sprite.shape() != null && sprite.type().startsWith(blockers))
                .toList();
        List<Outline> outlines = others.stream().map(Outline::of).toList();
        for (Sprite mover : movers(world)) {
            Outline outline = Outline.of(mover);
            for (int i = 0; i < others.size(); i++) {
                Sprite other = others.get(i);
                boolean far = other.type().startsWith("Mover")
                        && Math.max(Math.abs(other.x() - mover.x()), Math.abs(other.y() - mover.y())) > 20;
                if (!far && other.id() != mover.id() && outline.overlaps(outlines.get(i))) {
                    fail(
                            "%s is in %s in tick %d",
                            mover, other, world.simulation().tick());
                }
            }
        }
    }

    /** For movers whose centres have 20 of room each way, in ten ticks that make a second. */
    static void checkBouncesFold(WorldBuilder level, SplittableRandom random, int count) {
        int[][] starts = new int[count][];
        for (int i = 0; i < starts.length; i++) {
            int x = 2 * random.nextInt(-9, 10);
            int vx = 20 * random.nextInt(-30, 31);
            starts[i] = i % 4 == 0
                    ? new int[] {x, x, vx, vx}
                    : new int[] {x, 2 * random.nextInt(-9, 10), vx, 20 * random.nextInt(-30, 31)};
            level.actor("type: Mover, name: m%d, x: %d, y: %d, vx: %d, vy: %d"
                    .formatted(i, starts[i][0], starts[i][1], starts[i][2], starts[i][3]));
        }

        var world = level.run(10);

        for (int i = 0; i < starts.length; i++) {
            ActorReport mover = world.actor("m" + i);
            assertThat(mover.x()).isCloseTo(fold(starts[i][0] + starts[i][2], 20), within(1e-6));
            assertThat(mover.y()).isCloseTo(fold(starts[i][1] + starts[i][3], 20), within(1e-6));
        }
    }

    private static double fold(double position, double half) {
        return half - Math.abs(Math.floorMod((long) (position + half), (long) (4 * half)) - 2 * half);
    }
}
