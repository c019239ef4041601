package dev.tickpool.engine.path;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code world.navigate}, for one walker. At 60 units a second a step is 1. */
@WorldTest
class NavigateTest {
    private final WorldBuilder world = aWorld().importing("""
                    const at = (x, y = 0) => ({ x, y });
                    const where = (actor) => `${Math.round(actor.x * 1000) / 1000 + 0},${Math.round(actor.y * 1000) / 1000 + 0}`;
                    const wall = (x, y, halfX, halfY) => {
                      const made = world.spawn("Wall", { x, y });
                      made.collider.halfExtents = [halfX, halfY, 1];
                      return made;
                    };
                    /** A room from 90 to 150 and -30 to 30, with walls 10 thick. Gives the near one. */
                    const room = () => [wall(120, 25, 30, 5), wall(120, -25, 30, 5), wall(145, 0, 5, 20), wall(95, 0, 5, 20)][3];""")
            .type("Wall", "collider: { shape: box, halfExtents: [1, 1, 1], channel: wall }")
            .type("Guard", "collider: { shape: sphere, radius: 5, channel: guard, blockedBy: [wall], response: stop }")
            .type("Player", "collider: { shape: sphere, radius: 3, channel: player }");

    private List<String> story(String statements) {
        return world.directedBy("const guard = world.spawn('Guard'); const speed = 60;" + statements)
                .run(600)
                .timedNotes();
    }

    @Test
    void itArrivesExactlyAtRestAndFacingItsWay() {
        assertThat(story("""
                        const walk = world.navigate(guard, at(0, 40.5), { speed });
                        note(walk.status, walk.path.length);
                        yield;
                        note(where(guard), walk.path.map(where));
                        note(yield* walk, guard.x, guard.y, guard.speed, guard.angle, walk.path.length);""")).containsExactly("walking 0@0", "0,1 0,40.5@1", "arrived 0 40.5 0 90 0@41");
    }

    @Test
    void itKeepsItsSpeedRoundAWall() {
        // Tangents to circles of 5 round (40, 30) and (60, 30), the pieces that stand for their arcs, and the 20
        // between.
        assertThat(story("wall(50, 0, 10, 30); note(yield* world.navigate(guard, at(100), { speed }));"))
                .containsExactly("arrived@"
                        + (int) Math.ceil(
                                2 * Math.sqrt(2500 - 25) + 1.013 * 10 * (Math.atan2(30, 40) + Math.asin(0.1)) + 20));
    }

    @Test
    void itGoesAsNearAsItCan() {
        assertThat(story("""
                        room();
                        note(yield* world.navigate(guard, at(110, 2), { speed }), where(guard));
                        note(yield* world.navigate(guard, at(92, 12), { speed }), where(guard));""")).containsExactly("blocked 85,2@86", "blocked 85,12@96");
    }

    @Test
    void oneThatIsShutInGoesToTheNearestCorner() {
        assertThat(story("""
                        room();
                        guard.x = 135;
                        guard.y = -15;
                        note(yield* world.navigate(guard, at(-900, 900), { speed }), where(guard));""")).containsExactly("blocked 105,15@43");
    }

    @Test
    void aFollowerGoesOnWhenADoorOpens() {
        assertThat(story("""
                        const door = room();
                        const walk = world.navigate(guard, at(110), { speed, follow: true });
                        yield 4;
                        note(walk.status, where(guard));
                        door.release();
                        yield 1;
                        note(walk.status, where(guard));""")).containsExactly("walking 85,0@240", "walking 110,0@300");
    }

    @Test
    void aWallThatAppearsIsWalkedRound() {
        assertThat(story("""
                        const walk = world.navigate(guard, at(100), { speed });
                        yield 0.5;
                        wall(40, 0, 2, 30);
                        note(yield* walk, where(guard));""")).singleElement().asString().startsWith("arrived 100,0@");
    }

    @Test
    void itCatchesAnActorThatRunsAndLosesOneThatIsReturned() {
        // It gains half a unit a tick on a gap of 48 less the two radii.
        assertThat(story("""
                        const player = world.spawn("Player", { x: 48, vx: 30 });
                        note(yield* world.navigate(guard, player, { speed }));
                        player.x += 100;
                        player.lifeSpan = 0.5;
                        note(yield* world.navigate(guard, player, { speed }), guard.speed);""")).containsExactly("arrived@80", "lost 0@111");
    }

    @Test
    void aLongGateIsTouchedWhereItIsNearest() {
        assertThat(story("note(yield* world.navigate(guard, wall(400, 21, 500, 1), { speed }), where(guard))"))
                .containsExactly("arrived 0,15@15");
    }

    @Test
    void aChestWhoseNearSideIsWalledOffIsWalkedRoundTo() {
        assertThat(
                        story(
                                "wall(20, 0, 1, 30); note(yield* world.navigate(guard, wall(40, 0, 10, 3), { speed }), guard.x > 20)"))
                .singleElement()
                .asString()
                .startsWith("arrived true");
    }

    @Test
    void aPointArrivesOnTheFaceOfAWall() {
        assertThat(
                        story(
                                "wall(20, 0, 10, 10); guard.collider.radius = 0; note(yield* world.navigate(guard, at(10), { speed }))"))
                .containsExactly("arrived@10");
    }

    @Test
    void withinStopsItShortButNotBehindAWall() {
        assertThat(story("""
                        note(yield* world.navigate(guard, at(50), { speed, within: 20 }), where(guard));
                        wall(40, 0, 1, 60);
                        yield* world.navigate(guard, at(50), { speed, within: 25 });
                        note(guard.x > 40);"""))
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("arrived 30,0@30"),
                        second -> assertThat(second).startsWith("true"));
    }

    @Test
    void aWalkEndsWithACancelAnotherWalkOrTheLife() {
        assertThat(story("""
                        const first = world.navigate(guard, at(100), { speed });
                        const second = world.navigate(guard, at(-100), { speed, face: false });
                        first.cancel();
                        yield;
                        second.cancel();
                        yield;
                        note(first.status, second.status, where(guard), guard.angle);
                        const third = world.navigate(guard, at(100), { speed });
                        guard.release();
                        const next = world.spawn("Guard");
                        yield;
                        note(third.status, where(next));""")).containsExactly("cancelled cancelled -1,0 0@2", "cancelled 0,0@3");
    }

    @Test
    void theTimeScaleAndMaxSpeedApply() {
        assertThat(story("""
                        const walk = world.navigate(guard, at(100), { speed });
                        for (const scale of [0.5, 0, 0, 0, 1]) {
                          if (scale === 1) world.steer(guard, { maxSpeed: 10 });
                          world.setTimeScale(guard, scale);
                          yield 1;
                          note(walk.status, where(guard));
                        }"""))
                .containsExactly(
                        "walking 30,0@60",
                        "walking 30,0@120",
                        "walking 30,0@180",
                        "walking 30,0@240",
                        "walking 40,0@300");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            world.navigate(guard, at(1))                                         | navigate needs a speed
            world.navigate(guard, at(1), { speed: 0 })                           | navigate's speed must be a finite number above 0
            world.navigate(guard, at(1), { speed: 1, within: -1 })               | navigate's within must be 0 or more
            world.navigate(guard, guard, { speed: 1 })                           | cannot navigate to itself
            world.navigate(at(0), at(1), { speed: 1 })                           | navigate's first argument must be an actor
            world.navigate(guard, null, { speed: 1 })                            | navigate's second argument
            world.navigate(world.spawn("Player", { attachTo: guard }), at(1), { speed: 1 }) | is attached
            yield world.navigate(guard, at(1), { speed: 1 })                     | use yield* for a walk
            """)
    void badArgumentsAreNamed(String statement, String message) {
        assertThat(world.directedBy("const guard = world.spawn('Guard'); " + statement)
                        .failure())
                .hasMessageContaining(message);
    }
}
