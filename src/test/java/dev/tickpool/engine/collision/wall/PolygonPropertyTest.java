package dev.tickpool.engine.collision.wall;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.fixture.WorldTest;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random polygons and boxes that turn, checked against the JDK's geometry. */
@WorldTest
class PolygonPropertyTest extends InLevel {
    private static final List<String> RESPONSES = List.of("slide", "stop", "bounce");
    private static final List<String> MOVERS = List.of(
            "sphere, radius: 2",
            "sphere, radius: 0",
            "box, halfExtents: [2, 2]",
            "capsule, radius: 1, length: 3",
            "box, halfExtents: [3, 1], turns: true",
            "polygon, points: [[3, 0], [-2, 2], [-2, -2]]",
            "polygon, points: [[-2, -2], [3, -2], [3, 0], [0, 0], [0, 3], [-2, 3]]");

    /** A skyline on whole numbers has many corners in line, which is the hard case. */
    @Test
    void thePiecesCoverThePolygonOnceAndNothingElse() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 200; i++) {
            Shape.Polygon polygon = i % 2 == 0 ? star(random, 10) : skyline(random);
            Path2D whole = path(polygon.points());
            List<Path2D> pieces = polygon.pieces().stream()
                    .map(piece -> path(piece.corners()))
                    .toList();
            for (int j = 0; j < 100; j++) {
                double x = random.nextDouble(-10, 10);
                double y = random.nextDouble(-10, 10);
                assertThat(pieces.stream().filter(piece -> piece.contains(x, y)).count())
                        .as("%s at %s, %s", polygon, x, y)
                        .isEqualTo(whole.contains(x, y) ? 1 : 0);
            }
        }
    }

    /** A sphere with no radius is a ray. */
    @Test
    void aSweepFindsTheFirstTouch() {
        var random = new SplittableRandom(2);
        var sweep = new SweptPair();
        int hits = 0;
        for (int i = 0; i < 600; i++) {
            Shape moving = switch (i % 6) {
                case 0 -> new Shape.Sphere(0);
                case 1 -> new Shape.Sphere(2);
                case 2 -> new Shape.Capsule(1, 6);
                case 3 -> new Shape.Box(3, 1, 0, random.nextBoolean());
                case 4 -> skyline(random);
                default -> star(random, 6);
            };
            Shape resting = random.nextInt(4) == 0 ? new Shape.Box(9, 2, 0, true) : star(random, 15);
            var from = new Sprite(
                    1, "", random.nextDouble(-30, 0), random.nextDouble(-25, 25), random.nextInt(360), moving);
            var target = new Sprite(2, "", 0, 0, random.nextInt(360), resting);
            double dy = random.nextDouble(-20, 20);
            sweep.a().loadPoint(from.x(), from.y(), 0, 50, dy, 0);
            sweep.a().takeShape(moving, from.angle());
            sweep.b().loadPoint(0, 0, 0, 0, 0, 0);
            sweep.b().takeShape(resting, target.angle());

            boolean hit = sweep.test();

            double clear = hit ? sweep.time() : 1;
            for (int step = 0; clear > 0 && step <= 40; step++) {
                assertThat(along(from, dy, clear * step / 40).overlaps(Outline.of(target)))
                        .as("%s, %s, %s", from, target, dy)
                        .isFalse();
            }
            if (hit) {
                hits++;
                Outline there = along(from, dy, clear);
                assertThat(new Outline(there.edges(), there.radius() + 1e-3, there.inside())
                                .overlaps(Outline.of(target)))
                        .as("%s, %s, %s", from, target, dy)
                        .isTrue();
            }
        }
        assertThat(hits).isBetween(150, 550);
    }

    @ParameterizedTest(name = "seed {0}, obstacles move at {1}, movers turn at {2}")
    @CsvSource({"1, 0, 0", "2, 0, 0", "3, 0, 90", "4, 20, 0", "5, 20, 90"})
    void noneEverOverlapsAWallOrLeavesTheRoom(int seed, double drift, double turnRate) {
        var random = new SplittableRandom(seed);
        polygonRoom(100);
        level.type("WallTurned", "collider: { shape: box, halfExtents: [14, 2], turns: true, channel: wall }");
        for (int i = 0; i < 9; i++) {
            String sizes = i % 3 == 0
                    ? "WallTurned"
                    : "WallPolygon, collider: { points: %s }"
                            .formatted((i % 3 == 1 ? star(random, 22) : skyline(random)).pairs());
            level.actor("type: %s, %s, speed: %s, turnRate: %s"
                    .formatted(sizes, anywhere(random, 55), drift, random.nextInt(-2, 3) * drift));
        }
        for (int type = 0; type < MOVERS.size() * RESPONSES.size(); type++) {
            level.type("Mover" + type, collider(MOVERS.get(type / 3), "wall", RESPONSES.get(type % 3)));
            for (double speed : new double[] {0, 100, 600, 5_000}) {
                level.actor("type: Mover%d, %s, speed: %s, turnRate: %s"
                        .formatted(type, anywhere(random, 90), speed, turnRate));
            }
        }
        var world = level.start();

        for (int tick = 1; tick <= 10; tick++) {
            checkIsIn(world.step(1), 100);
            checkIsApartFrom(world, "Wall");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"slide", "bounce"})
    void aCrowdFromOneHeapKeepsApart(String response) {
        var random = new SplittableRandom(6);
        polygonRoom(25);
        for (int type = 3; type < MOVERS.size(); type++) {
            level.type("Mover" + type, collider(MOVERS.get(type), "wall, mover", response));
            for (int i = 0; i < 7; i++) {
                level.actor("type: Mover%d, %s, speed: 60".formatted(type, anywhere(random, 2)));
            }
        }
        var world = level.start();

        for (int tick = 1; tick <= 12; tick++) {
            checkIsIn(world.step(1), 25);
            checkIsApartFrom(world, "");
        }
    }

    /** Whole numbers aim at many corners, where the seams end. A bouncing path is a straight one, folded at the walls. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "sphere, radius: 2",
                "box, halfExtents: [2, 2]",
                "box, halfExtents: [2, 2], turns: true",
                "polygon, points: [[-2, -2], [2, -2], [2, 2], [1, 2], [0, 0], [-1, 2], [-2, 2]]"
            })
    void bouncesInAPolygonRoomFoldAStraightLine(String shape) {
        var random = new SplittableRandom(7);
        polygonRoom(22);
        level.type("Mover", collider(shape, "wall", "bounce"));
        InLevel.checkBouncesFold(level, random, 40);
    }

    /** A thin U, and a lid on it. */
    private void polygonRoom(int half) {
        String points = "[[-O, -O], [O, -O], [O, I], [I, I], [I, -I], [-I, -I], [-I, I], [-O, I]]"
                .replace("O", String.valueOf(half + 0.5))
                .replace("I", String.valueOf(half));
        level.with("tickRate: 10")
                .type("WallPolygon", "collider: { shape: polygon, points: %s, channel: wall }".formatted(points))
                .actor("type: WallPolygon");
        wall(0, half + 1, half + 1, 1, "");
    }

    private static Outline along(Sprite from, double dy, double time) {
        return Outline.of(new Sprite(1, "", from.x() + 50 * time, from.y() + dy * time, from.angle(), from.shape()));
    }

    private static Shape.Polygon star(SplittableRandom random, double reach) {
        int count = random.nextInt(4, 14);
        var points = new ArrayList<Corner>();
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * (i + random.nextDouble(0.8)) / count;
            double radius = reach * random.nextDouble(0.25, 1);
            points.add(new Corner(radius * Math.cos(angle), radius * Math.sin(angle)));
        }
        return Shape.Polygon.of(random.nextBoolean() ? points : points.reversed());
    }

    private static Shape.Polygon skyline(SplittableRandom random) {
        var points = new ArrayList<>(List.of(new Corner(9, -3), new Corner(-9, -3)));
        for (int x = -9; x < 9; x += 3) {
            int y = 3 * random.nextInt(3);
            points.addAll(List.of(new Corner(x, y), new Corner(x + 3, y)));
        }
        return Shape.Polygon.of(points.stream().distinct().toList());
    }

    private static Path2D path(List<Corner> corners) {
        var path = new Path2D.Double();
        path.moveTo(corners.getLast().x(), corners.getLast().y());
        corners.forEach(corner -> path.lineTo(corner.x(), corner.y()));
        return path;
    }

    private static String anywhere(SplittableRandom random, int half) {
        return "x: %d, y: %d, angle: %d"
                .formatted(random.nextInt(-half, half), random.nextInt(-half, half), 5 * random.nextInt(72));
    }
}
