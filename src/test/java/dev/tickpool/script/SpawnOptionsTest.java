package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The engine reads a literal of numbers by itself, and the runtime all other options. A script cannot tell. */
@WorldTest
class SpawnOptionsTest {
    private final WorldBuilder world = aWorld().type("Shot", "speed: 5")
            .pool("shots", "type: Shot")
            .importing(
                    "const fire = (options) => { const s = world.pool('shots').spawn(options); note(s.x, s.y, s.speed); };");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fire()                                                          | 0 0 5
            fire({})                                                        | 0 0 5
            fire({ speed: 2, y: 0.5, x: 1 })                                | 1 0.5 2
            fire({ x: 1, speed: undefined })                                | 1 0 5
            fire({ x: 2 ** 31 - 1 + world.dt * 60, lifeSpan: Infinity })    | 2147483648 0 5
            fire({ get x() { return 3; } })                                 | 3 0 5
            fire(Object.create({ x: 4 }))                                   | 4 0 5
            fire(Object.assign(Object.create(null), { y: 6 }))              | 0 6 5
            fire(Object.freeze({ x: 7 }))                                   | 7 0 5
            fire({ x: 8, [Symbol()]: 1 })                                   | 8 0 5
            const o = { x: 1, y: 2 }; delete o.x; fire(o)                   | 0 2 5
            Object.prototype.y = 9; fire({ x: 1 })                          | 1 9 5
            """)
    void anyKindOfObjectServes(String statements, String seen) {
        assertThat(world.directedBy(statements + ";").start().notes()).containsExactly(seen);
    }

    @Test
    void anObjectThatIsUsedAgainIsReadAgain() {
        var run = world.directedBy("const o = { x: 1 }; fire(o); o.x = 1.5; fire(o); o.y = 2; fire(o); fire({ y: 3 });")
                .start();

        assertThat(run.notes()).containsExactly("1 0 5", "1.5 0 5", "1.5 2 5", "0 3 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            { x: NaN }      | the spawn option x must be a finite number, but is NaN
            { y: -1 / 0 }   | the spawn option y must be a finite number, but is -Infinity
            { x: '1' }      | the spawn option x must be a finite number, but is "1"
            { x: 1n }       | the spawn option x must be a finite number
            { sped: 1 }     | 'sped' is not a spawn option
            null            | a spawn's options must be an object, but is null
            7               | a spawn's options must be an object, but is 7
            """)
    void aBadOneIsRefusedEvenAfterAGoodOneWithItsKeys(String options, String reason) {
        assertThat(world.directedBy("fire({ x: 0.5 }); fire({ y: 0.5 }); fire(" + options + ");")
                        .failure())
                .hasMessageContaining(reason);
    }
}
