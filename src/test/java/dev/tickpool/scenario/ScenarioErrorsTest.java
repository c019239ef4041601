package dev.tickpool.scenario;

import static dev.tickpool.scenario.Scenarios.errorOf;
import static dev.tickpool.scenario.Scenarios.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.InputError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioErrorsTest {
    @Test
    void theMessageHasTheFileLineColumnPathAndCause() {
        InputError error = errorOf(() -> read("""
                types:
                  Shot: {}
                pools:
                  shots:
                    type: Shot
                    sise: 5
                """));

        assertThat(error).hasMessage("s.yaml:6:5: pools.shots.sise: unknown key 'sise'; did you mean 'size'?");
    }

    /** In the first column, a semicolon starts a new line. The fault is always on the last. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            tickrate: 30                                              | tickrate | did you mean 'tickRate'
            zzz: 1                                                    | zzz | expected one of: name, seed
            tickRate: 0                                               | tickRate | a whole number from 1 to
            tickRate: 59.94                                           | tickRate | a whole number
            ticks: -1                                                 | ticks | of at least 0
            ticks: "60"                                               | ticks | but found the text '60'
            seed: 1e30                                                | seed | 64 bits
            durable: yes                                              | durable | true or false
            bounds:;  minX: 1;  maxX: 0                               | bounds.maxX | below minX
            params: [1]                                               | params | expected an object
            actors: { type: A }                                       | actors | expected a list
            types:;  A: { lifeSpan: -1 }                              | types.A.lifeSpan | must not be negative
            types:;  A: { speed: .nan }                               | types.A.speed | finite
            types:;  A: { tick: { interval: -0.5 } }                  | types.A.tick.interval | must not be negative
            types:;  A: { tick: { group: prephysics } }               | types.A.tick.group | did you mean 'prePhysics'
            types:;  A: { source: a, bean: b }                        | types.A.bean | not both
            types:;  A: { script: a.js }                              | types.A.script | not in the body's 'files'
            types:;  A: { script: /a.js }                             | types.A.script | relative path
            types:;  A: { fields: { speed: 1 } }                      | types.A.fields.speed | already has this
            types:;  A.B: {}                                          | types.A.B | must not contain '.'
            types:;  A: { collider: { shape: sphere, channel: a } }   | types.A.collider.radius | required
            types:;  A: { collider: { shape: box, radius: 1 } }       | types.A.collider.radius | only a sphere
            types:;  A: { collider: { shape: box, halfExtents: [1] } }| types.A.collider.halfExtents | [x, y, z]
            types:;  A: { collider: { shape: polygon } } | types.A.collider.points | required
            types:;  A: { collider: { shape: sphere, radius: 1, turns: true } } | types.A.collider.turns | only a box
            types:;  A: { collider: { shape: polygon, points: [[0, 0], [1], [1, 1]] } } | types.A.collider.points[1] | [x, y]
            types:;  A: { collider: { shape: polygon, points: [[0, 0], [1, 1], [0, 0]] } } | types.A.collider.points | from 3 to 256 points, but has 2
            types:;  A: { collider: { shape: polygon, points: [[0, 0], [1, 1], [3, 3]] } } | types.A.collider.points | in one line
            types:;  A: { collider: { shape: polygon, points: [[0, 0], [1, 0], [1, 0], [1, 1]] } } | types.A.collider.points | points[2] (1, 0) repeats points[1]
            types:;  A: { collider: { shape: polygon, points: [[0, 0], [2, 2], [2, 0], [0, 2]] } } | types.A.collider.points | points[0] (0, 0) meets the side from points[2]
            types:;  A: { collider: { shape: polygon, points: [[0, 0], [4, 0], [2, 0], [2, 2]] } } | types.A.collider.points | cross or touch itself
            types:;  A: { components: [{ name: c }] }                 | types.A.components[0] | needs a 'script'
            types:;  A: { components: [{name: c, bean: b}, {name: c}] } | types.A.components[1].name | another component
            types:;  A: { pools: { p: { type: B, size: 1 } } };  B: { pools: { q: { type: A, size: 1 } } } | types.B.pools.q | A -> B -> A
            types: { Shot: };pools: { p: { type: Shoot } }            | pools.p.type | did you mean 'Shot'
            types: { A: { poolable: false } };pools: { p: { type: A } } | pools.p.type | poolable: false
            pools: { p: { size: 1 } }                                 | pools.p.type | required
            pools: { p: { type: A, size: 3, maxSize: 2 } }            | pools.p.maxSize | at least the size
            pools: { p: { type: A, whenEmpty: drop } }                | pools.p.whenEmpty | grow, fail, recycle
            actors: [{ x: 1 }]                                        | actors[0] | a 'type' or a 'pool'
            actors: [{ pool: shots }]                                 | actors[0].pool | unknown pool 'shots'
            types: { A: };actors: [{ type: A, speed: 1, vx: 1 }]      | actors[0].speed | either 'speed' or 'vx'
            types: { A: { fields: { hp: 1 } } };actors: [{ type: A, fields: { hq: 1 } }] | actors[0].fields.hq | did you mean 'hp'
            types: { A: };actors:;- { type: A, name: a };- { type: A, name: a } | actors[1].name | already named 'a'
            types: { A: };actors: [{ type: A, attachTo: b }, { type: A, name: b }] | actors[0].attachTo | earlier actor
            types: { A: };actors: [{ type: A, prerequisites: [ghost] }] | actors[0].prerequisites[0] | unknown actor 'ghost'
            types: { A: };actors: [{ type: A, name: a, prerequisites: [a.aim] }] | actors[0].prerequisites[0] | component 'aim'
            types: { A: };actors:;- { type: A, name: a, prerequisites: [b] };- { type: A, name: b, prerequisites: [a] } | actors[1].prerequisites[0] | a -> b -> a
            types: { A: , B: };pools: { p: { type: A } };actors: [{ type: B, pool: p }] | actors[0].type | holds A, not B
            types: { A: };pools: { p: { type: A }, q: { type: A } };actors: [{ type: A }] | actors[0].type | several pools
            files: { a.xml: <bulletml/> };types: { A: { bulletml: { file: a.xml, pool: p } } } | types.A.bulletml.pool | unknown pool
            files: { a.xml: <bulletml/> };types: { A: { bulletml: { file: a.xml, pool: p, rank: 2 } } } | types.A.bulletml.rank | from 0 to 1
            expect: { metric.hits: 1 }                                | expect.metric.hits | did you mean 'metrics'
            expect: { metrics: { hits: 1 } }                          | expect.metrics | as one key
            expect: { active: { min: 2, max: 1 } }                    | expect.active.max | below min
            expect: { active: {} }                                    | expect.active | a 'min', a 'max' or both
            """)
    void aFaultIsNamedWithItsPathAndLine(String lines, String path, String cause) {
        String text = lines.replace(';', '\n');

        InputError error = errorOf(() -> read(text));

        assertThat(error.reason()).contains(cause);
        assertThat(error.path()).isEqualTo(path);
        assertThat(error.line()).isEqualTo(text.lines().count());
    }

    @Test
    void aFaultInAPatternIsPlacedInThePatternsFile() {
        InputError error = errorOf(() -> read("""
                types: { A: { bulletml: { file: a.xml, pool: p } } }
                files:
                  a.xml: |
                    <bulletml>
                      <action label="top"><wait>1 +</wait></action>
                    </bulletml>
                """));

        assertThat(error).extracting(InputError::file, InputError::line).containsExactly("a.xml", 2);
        assertThat(error.reason()).contains("wait");
    }
}
