package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** The engine fires plain bullets by itself, but not for a pool with a {@code spawn} of the script's own. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ring(pool, { x: 1, y: 2, z: 3, angle: 10 }, { count: 3, x: 0.1, speed: 7, lifeSpan: 0.2 })",
                "ring(pool, this, { count: 9, turnRate: 30, acceleration: 1, maxSpeed: 6 })",
                "spread(pool, { x: 0.1, y: 0.2 }, { count: 4, arc: 100, angle: -20, y: 0.7, vz: 1 })",
                "spread(pool, this, { count: 2, fields: { damage: 8 } })",
                "spread(pool, this, { count: 0 })",
                "aimed(pool, this, { x: 3, y: 4 }, { count: 2, arc: 5 })"
            })
    void aVolleyOfPlainBulletsIsTheSameAsItsSpawnsOneByOne(String volley) {
        var together = pellets("", volley).run(5);
        var oneByOne = pellets("const { spawn } = pool; pool.spawn = (shot) => spawn.call(pool, shot);", volley)
                .run(5);

        assertThat(together.notes()).isNotEmpty().isEqualTo(oneByOne.notes());
        assertThat(together.pool("pellets")).isEqualTo(oneByOne.pool("pellets"));
        assertThat(together.hash()).isEqualTo(oneByOne.hash());
    }

    private static WorldBuilder pellets(String preparation, String volley) {
        return aWorld().with("tickRate: 10")
                .importing("import { aimed, ring, spread } from 'tickpool/patterns';")
                .type("Pellet", "speed: 5, fields: { damage: 1 }")
                .pool("pellets", "type: Pellet, size: 4, whenEmpty: recycle")
                .directedBy("""
                        const pool = world.pool("pellets");
                        pool.onDespawn((shot, cause) => { note(cause); world.spawn("Pellet", { x: 99, speed: 1 }); });
                        %s
                        for (;;) {
                          note(%s.map((shot) => [shot.id, shot.x, shot.y, shot.z, shot.angle, shot.damage++]));
                          yield;
                        }""".formatted(preparation, volley));
    }

    @Test
    void aPoolsOwnSpawnSeesEveryShot() {
        var run = pellets("pool.spawn = (shot) => void note(shot.angle);", "ring(pool, this, { count: 2 })")
                .start();

        assertThat(run.notes()).startsWith("0", "180");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ring(pool, this, { count: 2, arc: 10 })             | 'arc'
            ring(pool, { x: NaN, y: 0 }, { count: 2 })          | the spawn option x must be a finite number
            spread(pool, this, { count: 2, arc: Infinity })     | the spawn option angle must be a finite number
            spread(pool, this, { count: 2, speed: "fast" })     | the spawn option speed must be a finite number
            """)
    void aBadOptionIsNamedInTheCallersScript(String volley, String reason) {
        var error = pellets("", volley).failure();

        assertThat(error.reason()).contains(reason);
        assertThat(error.place().script()).isEqualTo("Director.js");
    }

    @Test
    void aBadCountIsAnErrorInTheCallersScript() {
        var error = world.directedBy("ring(shots(), this, { count: 2.5 });").failure();

        assertThat(error.reason()).contains("whole number", "2.5");
        assertThat(error.place().script()).isEqualTo("Director.js");
    }
}
