package dev.tickpool.engine.path;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code world.findPath}, as scripts see it. */
@WorldTest
class FindPathTest {
    /** A wall along x = 0, from y = -100 to 100, with a doorway from -10 to 10. */
    private final WorldBuilder world = aWorld().importing("""
                    const at = (x, y = 0) => ({ x, y });
                    const walls = (radius) => ({ radius, blockedBy: ["wall"] });
                    const length = (path) => path && Math.round(
                      path.slice(1).reduce((sum, to, i) => sum + Math.hypot(to.x - path[i].x, to.y - path[i].y), 0));
                    const across = (radius) => length(world.findPath(at(-75), at(75), walls(radius)));""")
            .type("Wall", "collider: { shape: box, halfExtents: [0, 45, 1], channel: wall }")
            .type("Door", "collider: { shape: box, halfExtents: [0, 10, 1], channel: wall }")
            .type("Guard", "collider: { shape: sphere, radius: 5, channel: guard, blockedBy: [wall, guard] }")
            .actor("type: Wall, y: 55")
            .actor("type: Wall, y: -55");

    private List<String> notesOf(String statements) {
        return world.directedBy(statements).run(3).notes();
    }

    @Test
    void aClearWayIsItsTwoEnds() {
        assertThat(notesOf("note(JSON.stringify(world.findPath({ x: -75, y: 0, z: 2 }, at(75), walls(10))))"))
                .containsExactly("[{\"x\":-75,\"y\":0,\"z\":2},{\"x\":75,\"y\":0,\"z\":2}]");
    }

    @Test
    void aWalkerWiderThanTheDoorwayGoesRound() {
        // Two tangents to a circle of 11 round (0, 100), which is 125 away, and the arc between them.
        double round = 2 * Math.sqrt(125 * 125 - 11 * 11) + 2 * 11 * (Math.atan2(100, 75) + Math.asin(11 / 125.0));

        assertThat(Double.parseDouble(notesOf("note(across(11))").getFirst())).isCloseTo(round, within(0.8));
    }

    @Test
    void aDoorCountsFromTheNextQuery() {
        // The way round is two of a 3-4-5 triangle's longest side.
        assertThat(notesOf("""
                        const door = world.spawn("Door");
                        note("shut", across(0));
                        door.y = 20;
                        note("slid", across(0));
                        door.y = 0;
                        note("back", across(0));
                        door.collisionEnabled = false;
                        note("off", across(0));
                        door.collisionEnabled = true;
                        door.collider.channel = "guard";
                        note("other channel", across(0));
                        door.collider.channel = "wall";
                        door.vy = 1200;
                        note("about to move", across(0));
                        yield;
                        note("moved", across(0));
                        door.vy = door.y = 0;
                        note("shut", across(0));
                        door.release();
                        note("gone", across(0));"""))
                .containsExactly(
                        "shut 250",
                        "slid 150",
                        "back 250",
                        "off 150",
                        "other channel 150",
                        "about to move 250",
                        "moved 150",
                        "shut 250",
                        "gone 150");
    }

    @Test
    void anEndWithNoRoomGivesNullButOneThatTouchesDoesNot() {
        assertThat(notesOf("""
                        note(world.findPath(at(-4, 50), at(-75, 50), walls(5)), world.findPath(at(-75), at(0, 50), walls(5)));
                        note(length(world.findPath(at(-5, 50), at(-75, 50), walls(5))));""")).containsExactly("null null", "70");
    }

    @Test
    void anActorGivesItsColliderAndIsNoObstacleAtEitherEnd() {
        assertThat(notesOf("""
                        const [one, other] = [-75, 75].map((x) => world.spawn("Guard", { x }));
                        note(length(world.findPath(one, other)), world.findPath(one, at(75)));
                        world.spawn("Guard");
                        note(length(world.findPath(one, other)) > 250, length(world.findPath(one, other, { blockedBy: [] })));""")).containsExactly("150 null", "true 150");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            at(0), at(1)                                  | findPath needs blockedBy
            at(0), at(1), { blockedBy: "wall" }           | findPath's blockedBy must be a list of channels
            at(0), at(1), { blockedBy: ["wal"] }          | there is no channel 'wal'
            at(0), at(1), walls(-1)                       | findPath's radius must be a finite number, 0 or more
            at(0), at(1), { size: 1 }                     | 'size' is not an option of findPath
            at(0), null, walls(1)                         | findPath's second argument
            at(NaN), at(1), walls(1)                      | the point's x must be a finite number
            """)
    void badArgumentsAreNamed(String arguments, String message) {
        assertThat(world.directedBy("world.findPath(" + arguments + ")").failure())
                .hasMessageContaining(message);
    }
}
