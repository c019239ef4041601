package dev.tickpool.engine.collision.wall;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** Rule 7.8: actors that block one another. */
@WorldTest
class CrowdTest extends InLevel {
    private static final String HITS = "onHit() { note(this.name); }";

    /** Balls of radius 2 on the x axis, for one tick of a second. Each case is played in both orders of spawn. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            in file             | slide  | 0, 60 | 4.5, 60 | 60, 60  | 64.5, 60 | 0
            head-on             | slide  | 0, 6  | 10, -6  | 3, 0    | 7, 0     | 2
            at one that rests   | slide  | 0, 20 | 10, 0   | 6, 0    | 10, 0    | 2
            behind a slower one | slide  | 0, 20 | 9, 10   | 15, 10  | 19, 10   | 2
            behind a slower one | stop   | 0, 20 | 9, 10   | 10, 0   | 19, 10   | 2
            head-on             | bounce | 0, 30 | 14, -10 | -15, -30 | 19, 10  | 2
            behind a slower one | bounce | 0, 20 | 9, 10   | 0, -20  | 19, 10   | 2
            at one that rests   | bounce | 0, 20 | 9, 0    | -10, -20 | 9, 0    | 2
            """)
    void twoMeetWhereTheyReallyTouch(
            String name, String response, String a, String b, String aAfter, String bAfter, int hits) {
        for (List<String> order : List.of(List.of("a", "b"), List.of("b", "a"))) {
            var pair = aWorld().with("tickRate: 1")
                    .scripted("Mover", collider(SHAPES.getFirst(), "mover", response), HITS);
            order.forEach(each -> pair.actor(
                    "type: Mover, name: " + each + ", x: " + (each.equals("a") ? a : b).replace(", ", ", vx: ")));

            var world = pair.run(1);

            assertThat(List.of(along(world.actor("a")), along(world.actor("b"))))
                    .containsExactly(aAfter, bAfter);
            assertThat(world.notes()).hasSize(hits);
        }
    }

    private static String along(ActorReport actor) {
        return Words.number(Math.rint(actor.x() * 1e6) / 1e6 + 0.0) + ", "
                + Words.number(Math.rint(actor.vx() * 1e6) / 1e6 + 0.0);
    }

    @Test
    void aFileThatTouchesStopsAsOneWhenItsHeadMeetsAWall() {
        level.with("tickRate: 1").type("Mover", collider(SHAPES.getFirst(), "mover, wall", "slide"));
        wall(13, 0, 1, 9, "");
        IntStream.range(0, 200).forEach(i -> level.actor("type: Mover, vx: 25, x: " + -4 * i));

        List<Sprite> file = movers(level.run(1));

        for (int i = 0; i < 200; i++) {
            assertThat(file.get(i).x()).isCloseTo(10 - 4 * i, within(1e-6));
        }
    }

    /** Each passes the others' places of a moment before, and would meet them if they took turns. */
    @ParameterizedTest
    @FieldSource("SHAPES")
    void thoseThatNeverTouchGoAsTheyWouldAlone(String shape) {
        var random = new SplittableRandom(1);
        level.with("tickRate: 1").scripted("Mover", collider(shape, "mover", "slide"), HITS);
        var starts = new ArrayList<>(IntStream.range(0, 49).boxed().toList());
        Collections.shuffle(starts, random);
        starts.forEach(i ->
                level.actor("type: Mover, x: %d, y: %d, vx: %d, vy: 13".formatted(i % 7 * 6, i / 7 * 6, 20 + i / 7)));

        var world = level.run(3);

        assertThat(world.notes()).isEmpty();
        for (int n = 0; n < starts.size(); n++) {
            int i = starts.get(n);
            Sprite mover = movers(world).get(n);
            assertThat(new double[] {mover.x(), mover.y()})
                    .containsExactly(i % 7 * 6 + 3 * (20 + i / 7), i / 7 * 6 + 3 * 13);
        }
    }

    @ParameterizedTest(name = "{0}, seed {1}")
    @CsvSource({"slide, 1", "slide, 2", "stop, 3", "bounce, 4", "bounce, 5"})
    void aMixedCrowdKeepsApartAndSpawnOrderChangesNothing(String response, int seed) {
        var random = new SplittableRandom(seed);
        var spawns = new ArrayList<String>();
        for (int i = 0; i < 49; i++) {
            spawns.add("type: Mover%d, name: m%d, x: %d, y: %d, angle: %s, speed: %d"
                    .formatted(
                            i % 3, i, i % 7 * 10 - 30, i / 7 * 10 - 30, random.nextDouble(360), i % 5 == 0 ? 0 : 100));
        }
        var worlds = new ArrayList<TestWorld>();
        for (List<String> order : List.of(spawns, spawns.reversed())) {
            var crowd = new InLevel() {};
            crowd.room(40, 1);
            for (int type = 0; type < 3; type++) {
                crowd.level.type("Mover" + type, collider(SHAPES.get(type), "mover, wall", response));
            }
            order.forEach(crowd.level::actor);
            worlds.add(crowd.level.start());
        }

        TestWorld world = worlds.getFirst();
        for (int tick = 1; tick <= 60; tick++) {
            checkIsApartFrom(world.step(1), "");
            worlds.getLast().step(1);
            for (int i = 0; i < 49; i++) {
                ActorReport mover = world.actor("m" + i);
                if (i % 5 == 0) {
                    assertThat(new double[] {mover.x(), mover.y()})
                            .as("pushed")
                            .containsExactly(i % 7 * 10 - 30, i / 7 * 10 - 30);
                } else if (response.equals("bounce")) {
                    assertThat(mover.speed()).isCloseTo(100, within(1e-6));
                }
                // Bounces make rounding grow, so the twins are compared only at first.
                if (tick <= 15) {
                    ActorReport twin = worlds.getLast().actor("m" + i);
                    assertThat(new double[] {mover.x(), mover.y()})
                            .containsExactly(new double[] {twin.x(), twin.y()}, within(1e-4));
                }
            }
        }
    }

    @ParameterizedTest(name = "{0} of {1}, over {2}")
    @CsvSource(delimiter = '|', textBlock = """
            1500 | sphere, radius: 2             | 20
            1500 | sphere, radius: 2             | 0
            1500 | box, halfExtents: [2, 2]      | 90
            500  | capsule, radius: 1, length: 3 | 5
            """)
    void aHeapInACornerIsApartAfterOneMove(int count, String shape, int spread) {
        room(120, 0);
        var world = heap(count, shape, "115 - Math.random() * " + spread).run(1);

        assertThat(movers(world)).hasSize(count);
        checkIsIn(world, 120);
        checkIsApartFrom(world, "");
    }

    @Test
    void aHeapSpillsThroughADoor() {
        wall(-11, 0, 1, 12, "");
        wall(0, 11, 12, 1, "");
        wall(0, -11, 12, 1, "");
        wall(11, 9, 1, 3, "");
        wall(11, -9, 1, 3, "");

        checkIsApartFrom(heap(300, SHAPES.getFirst(), "0").run(1), "");
    }

    @Test
    void inARoomThatIsTooFullTheyOverlapOneAnotherAndNotTheWalls() {
        room(10, 0);

        var world = heap(200, SHAPES.getFirst(), "Math.random()").run(3);

        checkIsIn(world, 10);
        checkIsApartFrom(world, "Wall");
    }

    @Test
    void aNewcomerMakesWayForThoseThatWereThere() {
        var world = level.type("Mover", collider(SHAPES.getFirst(), "mover", "slide"))
                .actor("type: Mover, name: old")
                .actor("type: Mover, name: new, x: 1")
                .run(1);

        assertThat(List.of(along(world.actor("old")), along(world.actor("new"))))
                .containsExactly("0, 0", "4, 0");
    }

    private WorldBuilder heap(int count, String shape, String coordinate) {
        return level.type("Mover", collider(shape, "mover, wall", "slide"))
                .directedBy("for (let i = 0; i < %d; i++) world.spawn('Mover', { x: %s, y: %<s });"
                        .formatted(count, coordinate));
    }
}
