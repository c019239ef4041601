package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code shapeCast}, {@code overlap}, and kinds with several channels. */
@WorldTest
class ShapeQueryTest {
    private final WorldBuilder world = aWorld().importing("""
                    const show = (hit) => hit === null ? note("miss")
                      : note(hit.actor.name, hit.x, hit.y, "after", hit.distance, "normal", hit.normal.x, hit.normal.y);
                    const names = (actors) => `[${actors.map((actor) => actor.name)}]`;
                    const at = (x, y = 0) => ({ x, y });
                    const ball = (radius) => ({ shape: "sphere", radius });
                    const any = { channel: ["rock", "crate", "beam"] };""")
            .type("Rock", "collider: { shape: sphere, radius: 5, channel: rock }")
            .type("Crate", "collider: { shape: box, halfExtents: [2, 4, 2], channel: crate }")
            .type("Beam", "collider: { shape: capsule, radius: 1, length: 40, channel: beam }")
            .actor("type: Rock, name: rock, x: 50")
            .actor("type: Crate, name: crate, x: 20")
            .actor("type: Beam, name: beam, x: 80, y: -20, angle: 90");

    private List<String> notesOf(String statements) {
        return world.directedBy(statements).start().notes();
    }

    @Test
    void aCastGivesWhereTheCentreStopsAndHowFarItCame() {
        assertThat(notesOf("""
                        show(world.shapeCast(ball(5), at(0, 6), at(100, 6), "Rock"));
                        show(world.shapeCast({ shape: "box", halfExtents: [3, 3] }, at(0, 6), at(100, 6), any));
                        show(world.shapeCast({ shape: "capsule", radius: 1, length: 10 }, at(0), at(100), any));
                        show(world.shapeCast(ball(5), at(0), at(12.9), any));
                        show(world.shapeCast(ball(5), at(14), at(0), any));"""))
                .containsExactly(
                        "rock 42 6 after 42 normal -0.8 0.6",
                        "crate 15 6 after 15 normal -1 0",
                        "crate 7 0 after 7 normal -1 0",
                        "miss",
                        "crate 14 0 after 0 normal -1 0");
    }

    @Test
    void theAskerTheIgnoredAndTheDisabledAreLeftOut() {
        assertThat(notesOf("""
                        const [rock, crate] = world.all(any);
                        note(world.shapeCast(crate.collider, crate, at(100), any).distance);
                        note(world.shapeCast(ball(1), at(0), at(100), any, { ignore: [crate, rock.id] }).actor.name);
                        note(names(world.overlap(ball(28), rock, any)));
                        crate.collisionEnabled = false;
                        note(names(world.overlap(ball(29), at(50), any)), world.overlap(ball(9), at(0), "Director").length);""")).containsExactly("23", "beam", "[crate]", "[rock,beam] 0");
    }

    @Test
    void aCapsuleTakesItsOwnAngleOrElseThatOfItsPoint() {
        assertThat(notesOf("""
                        const sword = { shape: "capsule", radius: 1, length: 14 };
                        const facingBack = { x: 35, y: 0, angle: 180 };
                        note(names(world.overlap(sword, at(35), any)), names(world.overlap(sword, facingBack, any)));
                        note(names(world.overlap({ ...sword, angle: 0 }, facingBack, any)));
                        note(names(world.overlap(world.find("beam").collider, at(20, -30), any)));""")).containsExactly("[rock] [crate]", "[rock]", "[crate]");
    }

    @Test
    void everyQueryTakesAListOfChannels() {
        assertThat(notesOf("""
                        const kind = { channel: ["beam", "rock", "beam"] };
                        note(names(world.all(kind)), world.nearest(at(0), kind).name, names(world.within(at(0), 60, kind)));
                        note(names(world.raycastAll(at(0), at(100), kind).map((hit) => hit.actor)));
                        kind.channel.length = 0;
                        note(names(world.all(kind)));""")).containsExactly("[rock,beam] rock [rock]", "[rock,beam]", "[]");
    }

    @Test
    void parentOfGivesWhatALifeIsAttachedTo() {
        assertThat(notesOf("""
                        const rock = world.find("rock");
                        const child = world.spawn("Crate", { name: "child", attachTo: rock });
                        const grandchild = world.spawn("Crate", { attachTo: child });
                        note(world.parentOf(rock), world.parentOf(child) === rock, world.parentOf(grandchild).name);
                        child.release();
                        note(world.parentOf(child), world.parentOf(world.spawn("Crate")));""")).containsExactly("null true child", "null null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            overlap(9, at(0), any)                                   | a shape must be an object
            overlap({ shape: "cone" }, at(0), any)                   | "sphere", "box", "capsule" or "polygon", but is "cone"
            overlap({ shape: "sphere" }, at(0), any)                 | a shape's radius must be a finite number
            overlap(ball(-1), at(0), any)                            | a shape's radius must be 0 or more
            overlap({ shape: "box", halfExtents: [1] }, at(0), any)  | a shape's halfExtents must be [x, y, z]
            overlap({ ...ball(1), angle: 5 }, at(0), any)            | 'angle' is not a key of a sphere
            overlap(ball(1), null, any)                              | overlap's second argument must be a point
            shapeCast(ball(1), at(0), at(NaN), any)                  | the point's x must be a finite number
            shapeCast(ball(1), at(0), at(1), any, { skip: [] })      | 'skip' is not a shapeCast option
            all({ channel: ["rock", "rok"] })                        | there is no channel 'rok'
            all({ channel: ["rock", 1] })                            | each of a kind's channels must be text
            parentOf(null)                                           | parentOf's first argument must be an actor
            """)
    void aBadArgumentIsNamed(String call, String reason) {
        assertThat(world.directedBy("world." + call).failure().reason()).contains(reason);
    }

    @ParameterizedTest(name = "seed {0}, {1} actors in a square of {2}")
    @CsvSource({"1, 12, 30", "2, 120, 120", "3, 120, 400"})
    void castsAndOverlapsAgreeWithASearchOfDistances(long seed, int actors, int side) {
        var run = world.with("seed: %d, tickRate: 1, params: { actors: %d, side: %d }".formatted(seed, actors, side))
                .file("caster.js", Resources.text(getClass(), "caster.js"))
                .type("Caster", "script: caster.js")
                .actor("type: Caster")
                .run(2);

        assertThat(run.notes()).isEmpty();
        for (String outcome : List.of("hits", "misses", "overlaps")) {
            assertThat(run.metric(outcome)).as(outcome).isPositive();
        }
    }
}
