package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

@WorldTest
class VolleysTest {
    private final WorldBuilder world = aWorld().with("tickRate: 10")
            .importing("import { aimed, ring, spiral, spread } from 'tickpool/patterns';")
            .scripted(
                    "Shot",
                    "speed: 5",
                    "onSpawnFromPool() { note(this.x, this.y, (this.angle + 360) % 360, this.speed); }")
            .pool("shots", "type: Shot")
            .importing("const shots = () => world.pool('shots');");

    @Test
    void aRingIsEvenAndStartsAtTheOriginsFacing() {
        var run = world.directedBy("ring(shots(), { x: 1, y: 2, angle: 10 }, { count: 3, speed: 7 });")
                .start();

        assertThat(run.notes()).containsExactly("1 2 10 7", "1 2 130 7", "1 2 250 7");
    }

    @Test
    void aSpreadIsCentredOnItsAngle() {
        var run = world.directedBy("""
                        spread(shots(), this, { count: 3, arc: 40, angle: 90 });
                        spread(shots(), this, { count: 1, arc: 40, angle: 90 });
                        spread(shots(), this, { count: 0 });""").start();

        assertThat(run.notes()).containsExactly("0 0 70 5", "0 0 90 5", "0 0 110 5", "0 0 90 5");
    }

    @Test
    void anAimedVolleyAimsFromItsMuzzleAndHoldsItsFireWithNoTarget() {
        var run = world.directedBy("""
                        aimed(shots(), { x: 10, y: 0 }, { x: 0, y: 12 }, { x: 2, count: 2, arc: 10 });
                        aimed(shots(), this, world.find("nobody"));""").start();

        assertThat(run.notes()).containsExactly("12 0 130 5", "12 0 140 5");
    }

    @Test
    void aSpiralTurnsWithEachVolleyAndFollowsItsOrigin() {
        var run = world.directedBy("""
                        this.vx = 10;
                        yield* spiral(shots(), this, { arms: 2, turn: 15, interval: 0.2, volleys: 2 });
                        note("over");""").run(9);

        assertThat(run.timedNotes()).containsExactly("0 0 0 5@0", "0 0 180 5@0", "2 0 15 5@2", "2 0 195 5@2", "over@4");
    }

    @Test
    void aVolleyGivesTheShotsThatWereNotRefused() {
        var run = world.type("Pellet")
                .pool("few", "type: Pellet, size: 2, whenEmpty: fail")
                .directedBy("note(ring(world.pool('few'), this, { count: 4 }).map((shot) => shot.angle));")
                .start();

        assertThat(run.notes()).containsExactly("0,90");
        assertThat(run.pool("few").refused()).isEqualTo(2);
    }

    @Test
    void aBadCountIsAnErrorInTheCallersScript() {
        var error = world.directedBy("ring(shots(), this, { count: 2.5 });").failure();

        assertThat(error.reason()).contains("whole number", "2.5");
        assertThat(error.place().script()).isEqualTo("Director.js");
    }
}
