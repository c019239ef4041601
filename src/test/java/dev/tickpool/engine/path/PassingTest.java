package dev.tickpool.engine.path;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Walkers that block one another. */
@WorldTest
class PassingTest {
    private static final String SPHERE = "shape: sphere, radius: 5";
    private static final String BOX = "shape: box, halfExtents: [5, 5, 5]";

    /** @param body statements that send guards off with {@code send(from, to)} */
    private static List<String> ends(String collider, String body) {
        return aWorld().importing("""
                        const at = (x, y = 0) => ({ x, y });
                        const corridor = (width, halfLength) => [1, -1].forEach((side) => {
                          const wall = world.spawn("Wall", { y: side * (width / 2 + 500) });
                          wall.collider.halfExtents = [halfLength, 500, 1];
                        });""")
                .type("Wall", "collider: { shape: box, halfExtents: [1, 1, 1], channel: wall }")
                .type("Guard", "collider: { " + collider + ", channel: guard, blockedBy: [wall, guard] }")
                .directedBy("""
                        const walks = [];
                        const send = (from, to, speed = 60) =>
                          walks.push(world.navigate(world.spawn("Guard", from), to, { speed }));
                        %s;
                        for (const walk of walks) note(yield* walk);""".formatted(body))
                .run(900)
                .notes();
    }

    static Stream<String> colliders() {
        return Stream.of(SPHERE, BOX)
                .flatMap(shape ->
                        Stream.of("slide", "stop", "bounce").map(response -> shape + ", response: " + response));
    }

    @ParameterizedTest
    @MethodSource("colliders")
    void twoThatMeetHeadOnGetPast(String collider) {
        for (String level : List.of(
                "", // The open.
                "corridor(40, 200)",
                "corridor(20.5, 200)", // Just room for two.
                "corridor(14, 3)", // A doorway for one.
                "corridor(14, 40)")) { // A passage for one.
            for (int speed : new int[] {40, 60, 300}) {
                assertThat(ends(
                                collider,
                                "%s; send(at(-80), at(80), %d); send(at(80), at(-80))".formatted(level, speed)))
                        .as("%s at %d", level, speed)
                        .containsExactly("arrived", "arrived");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {SPHERE, BOX})
    void twoGetThroughADoorThatJustFitsOne(String collider) {
        var random = new Random(1);
        for (int i = 0; i < 16; i++) {
            String guards = "send(at(%d, %d), at(100, -50)); send(at(%d, %d), at(-100, -50))"
                    .formatted(
                            -random.nextInt(40, 70),
                            random.nextInt(-30, 30),
                            random.nextInt(40, 70),
                            random.nextInt(-30, 30));
            assertThat(ends(collider, "corridor(10, 5); " + guards)).as(guards).containsExactly("arrived", "arrived");
        }
    }

    @ParameterizedTest
    @MethodSource("colliders")
    void twoThatHugOneWallGetPast(String collider) {
        assertThat(ends(collider, "corridor(100, 40); send(at(-80, 90), at(80, 90)); send(at(80, 90), at(-80, 90))"))
                .containsExactly("arrived", "arrived");
    }

    @ParameterizedTest
    @MethodSource("colliders")
    void aRingChangesSides(String collider) {
        assertThat(ends(collider, """
                        for (let i = 0; i < 8; i++) {
                          const [x, y] = [Math.cos, Math.sin].map((f) => 80 * f((i * Math.PI) / 4));
                          send(at(x, y), at(-x, -y));
                        }""")).hasSize(8).containsOnly("arrived");
    }

    @ParameterizedTest
    @MethodSource("colliders")
    void aGroupFilesThroughADoorway(String collider) {
        assertThat(ends(collider, "corridor(14, 3); for (let y = -60; y <= 60; y += 24) send(at(-60, y), at(100, y))"))
                .hasSize(6)
                .containsOnly("arrived");
    }

    @Test
    void aFastOneOvertakesAndOneThatStandsIsWalkedRound() {
        assertThat(ends(SPHERE, "send(at(0), at(400)); send(at(20), at(120), 10); world.spawn('Guard', at(200))"))
                .containsExactly("arrived", "arrived");
    }

    @ParameterizedTest
    @MethodSource("colliders")
    void ofTwoThatWantOnePlaceTheOlderGetsIt(String collider) {
        assertThat(ends(collider, "send(at(-80), at(0)); send(at(80), at(0))")).containsExactly("arrived", "blocked");
    }

    @Test
    void followersWithNoRoomComeToRestAndGoOnWithTheirTarget() {
        assertThat(ends(SPHERE, """
                        const target = world.spawn("Guard");
                        const pack = Array.from({ length: 12 }, (_, i) => world.spawn("Guard", at(-100, 15 * i)));
                        for (const each of pack) world.navigate(each, target, { speed: 120, follow: true });
                        const gathered = () => pack.every((each) => each.speed === 0 && Math.hypot(each.x - target.x, each.y) < 50);
                        yield 7;
                        note(gathered());
                        target.x = 150;
                        yield 7;
                        note(gathered())""")).containsExactly("true", "true");
    }

    @Test
    void aFrozenWalkerIsPlannedRound() {
        assertThat(ends(SPHERE, """
                        corridor(14, 40);
                        send(at(-10), at(80));
                        yield 0.1;
                        world.setTimeScale(world.all("Guard")[0], 0);
                        walks.length = 0;
                        send(at(80), at(-80), 600)""")).containsExactly("arrived");
    }

    @Test
    void aFollowerThatHasCaughtUpIsPlannedRoundUntilItGoesOn() {
        assertThat(ends(SPHERE, """
                        corridor(14, 40);
                        const lure = world.spawn("Wall");
                        lure.collisionEnabled = false;
                        const follower = world.spawn("Guard", at(-20));
                        world.navigate(follower, lure, { speed: 60, follow: true });
                        yield 1;
                        note(yield* world.navigate(world.spawn("Guard", at(80)), at(-80), { speed: 600 }));
                        lure.x = 106;
                        yield 3;
                        note(Math.round(follower.x))""")).containsExactly("arrived", "100");
    }

    @Test
    void withNoRoomAnywhereTheyGiveUp() {
        assertThat(ends(SPHERE, """
                        corridor(14, 2000);
                        for (const x of [-100, 100]) world.spawn("Wall", { x }).collider.halfExtents = [1, 10, 1];
                        send(at(-80), at(90));
                        send(at(80), at(-90))""")).containsExactly("blocked", "blocked");
    }
}
