package dev.tickpool.engine.collision.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Polygons and boxes that turn, in cases that arithmetic settles. */
@WorldTest
class PolygonTest extends InLevel {
    /** Open at the top, with its inner faces at x = ±10 and y = 0. */
    private static final String CUP =
            "[[-20, -10], [20, -10], [20, 30], [10, 30], [10, 0], [-10, 0], [-10, 30], [-20, 30], [-20, -10]]";

    private static final String NOTES_HITS = "onHit() { note('hit'); } onHitEnd() { note('end'); }";

    private void polygon(String points) {
        level.with("tickRate: 10")
                .type("Polygon", "collider: { shape: polygon, points: %s, channel: wall }".formatted(points))
                .actor("type: Polygon, name: polygon");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sphere, radius: 2",
                "box, halfExtents: [2, 2]",
                "box, halfExtents: [2, 2], turns: true",
                "polygon, points: [[0, -2], [2, 2], [-2, 2]]",
                "polygon, points: [[-2, -2], [-1, -2], [0, 1], [1, -2], [2, -2], [2, 2], [-2, 2]]"
            })
    void slidingOverTheSeamsOfAPolygonLosesNoWayAndIsOneContact(String shape) {
        // Notches in its underside come close to its top, which rises at the far end.
        polygon(
                "[[-9, 0], [-9, -9], [10, -1], [20, -9], [30, -1], [40, -9], [50, -1], [60, -9], [99, -9], [99, 9], [90, 0]]");
        level.scripted("Mover", collider(shape, "wall", "slide"), "onTick() { this.vy = -30; }" + NOTES_HITS);

        var world = level.actor("type: Mover, name: m, y: 2, vx: 80").run(10);

        assertThat(world.actor("m").x()).isCloseTo(80, within(1e-6));
        assertThat(world.actor("m").y()).isCloseTo(2, within(1e-6));
        assertThat(world.notes()).containsExactly("hit");
    }

    @Test
    void aShotThroughBothArmsHitsTwiceAndOneThroughTheSeamsOnce() {
        polygon(CUP);
        level.scripted("Shot", "collider: { shape: sphere, radius: 0, channel: shot, hits: [wall] }", NOTES_HITS)
                .actor("type: Shot, x: -50, y: 20, vx: 1000")
                .actor("type: Shot, x: -150, y: -5, vx: 1000");

        var world = level.start();

        assertThat(world.step(1).notes()).containsExactly("hit", "end", "hit", "end");
        assertThat(world.step(1).notesOf(2)).containsExactly("hit", "end");
    }

    @Test
    void eachBounceBetweenTheArmsIsAContact() {
        polygon(CUP);
        level.scripted("Mover", collider("sphere, radius: 2", "wall", "bounce"), "onHit() { note('hit'); }");

        var world = level.actor("type: Mover, name: m, y: 20, vx: 450").run(1);

        assertThat(world.notes()).hasSize(3);
        assertThat(world.actor("m").x()).isCloseTo(3, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"-13, 10, -9, 10", "-13, -7, -13, -11", "12, -1, 9, 1", "18, -3, 21, -3"})
    void oneInsideIsPutOutTheNearestWay(double x, double y, double outX, double outY) {
        polygon(CUP);
        level.type("Mover", collider("sphere, radius: 1", "wall", "slide"));

        var mover = level.actor("type: Mover, name: m, x: %s, y: %s".formatted(x, y))
                .run(1)
                .actor("m");

        assertThat(Math.hypot(mover.x() - outX, mover.y() - outY)).isLessThan(0.001);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            box, halfExtents: [30, 1], turns: true     | 2
            polygon, points: [[0, 0], [30, 0], [9, 1]] | 2
            box, halfExtents: [30, 1]                  | 0
            """)
    void aTurnIsSwept(String shape, int notes) {
        level.with("tickRate: 10")
                .type("Blade", "collider: { shape: %s, channel: blade }".formatted(shape))
                .scripted("Fly", "collider: { shape: sphere, radius: 0.1, channel: fly, hits: [blade] }", NOTES_HITS)
                .actor("type: Blade, turnRate: 900")
                .actor("type: Fly, x: 20, y: 17")
                .actor("type: Fly, x: 20, y: -17")
                .actor("type: Fly, x: 22, y: 22");

        assertThat(level.run(1).notes()).hasSize(notes);
    }

    @Test
    void scriptsReadWriteAndQueryThem() {
        polygon(CUP);
        level.directedBy("""
                const cup = world.find("polygon"), wall = { channel: "wall" }, at = { x: 0, y: 20 };
                note(cup.collider.shape, cup.collider.turns, cup.collider.points.length, cup.collider.points[1][0]);
                const hit = world.raycast(at, { x: 0, y: -20 }, wall);
                note(hit.distance, hit.normal.x, hit.normal.y, world.raycast({ x: 15, y: 5 }, { x: 16, y: 5 }, wall).distance);
                const plank = { shape: "box", halfExtents: [15, 1], turns: true };
                note(world.overlap(plank, at, wall).length, world.overlap({ ...plank, angle: 90 }, at, wall).length);
                const dart = { shape: "polygon", points: [[0, -1], [5, 0], [0, 1]], angle: -90 };
                note(Math.round(world.shapeCast(dart, at, { x: 0, y: 0 }, wall).distance));
                const other = world.spawn("Polygon", { x: 100, collider: { points: [[0, 0], [-95, 5], [0, 9]] } });
                note(world.overlap(other.collider, other, wall).length);
                other.collider.points = [[0, 0], [-5, 5], [0, 9]];
                note(world.overlap(other.collider, other, wall).length);""");

        assertThat(level.start().notes()).containsExactly("polygon true 8 20", "20 0 1 0", "1 0", "15", "1", "0");
    }
}
