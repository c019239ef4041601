package dev.tickpool.play.fight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DigestTest {
    /** Eight moths come one a tick and live for two, so that nothing is left of them at the end. */
    private static final String MOTHS = """
            ticks: 14
            tickRate: 10
            types:
              Moth: { lifeSpan: 0.2, fields: { wings: 2 }, source: <<SCRIPT>> }
              Lamp: { source: <<onTick() { if (world.tick <= 8) world.pool("moths").spawn(); }>> }
            pools: { moths: { type: Moth, size: 3 } }
            actors: [{ type: Lamp }]
            """;

    private Workspace work;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private String digestOf(String scenario, String... sets) {
        var words = new ArrayList<>(List.of("run", work.scenario(scenario), "--json"));
        List.of(sets).forEach(set -> words.add("--set=" + set));
        var result = work.tickpool(words.toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isZero();
        return result.json().get("digest").text();
    }

    private String moths(String script, String... sets) {
        return digestOf(MOTHS.replace("SCRIPT", script), sets);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            this.hp = ?                                | 1            | 2
            this.hp = ?                                | 1            | "1"
            this.hp = ?                                | NaN          | Infinity
            this.hp = ?                                | NaN          | null
            this.wings = ?                             | 2            | 0
            this.#secret = ?                           | 1            | 2
            this.stats = { life: { hp: ? } }           | 1            | 2
            this.aim = ?                               | ({x:1, y:2}) | ({x:2, y:1})
            this.bag = { ?: 5 }                        | gold         | gems
            this.trail = ?                              | [1, 2]       | [2, 1]
            this.seen = new Map([[?, true]])           | 1            | 2
            this.seen = new Set([?])                   | 1            | 2
            this.seen = { ?: true }                    | 1            | 2
            this.cells = Float32Array.of(?)            | 1            | 2
            this.cells = Array(5000).fill(1).with(-1, ?) | 1          | 2
            this.mood = Symbol(?)                      | "calm"       | "cross"
            this.target = world.get(?)                 | 1            | this.id
            this.odd = this.id === ?                   | 7            | 8
            this.a = this.id === ? ? 1 : 2; this.b = 3 - this.a | 0   | 8
            this.x = ?                                 | 1            | 2
            this.lifeSpan = ?                          | 0.2          | 0.1
            world.output = { ?: 1 }                    | won          | lost
            world.metrics.set("m", ?)                  | 1            | 2
            """)
    void anyOtherValueIsAnotherDigest(String statement, String one, String other) {
        String script = "#secret; onSpawnFromPool() { " + statement + "; }";

        assertThat(moths(script.replaceFirst("\\?", one))).isNotEqualTo(moths(script.replaceFirst("\\?", other)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "onSpawnFromPool() { this.zest = this.id; this.stats = { armour: 4 }; }",
                "onSpawnFromPool() { this.defences = { armour: 4 }; this.hp = this.id; }",
                "#hp; stats = { armour: 4 }; unused = null; onSpawnFromPool() { this.#hp = this.id; }",
            })
    void howFieldsAreNamedOrderedAndDeclaredIsNoChange(String script) {
        assertThat(moths(script))
                .isEqualTo(moths("onSpawnFromPool() { this.hp = this.id; this.stats = { armour: 4 }; }"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "onSpawnFromPool() { this.age = 0; } onTick() { this.age += this.id % 2; }",
                "onTick() { if (this.id % 3 === 0) this.lastSeen = this.id; }",
                "onTick() { if (this.id === 2 || this.id === 6) this.stunned = true; }",
                "spot = { x: 1 }; onTick() { if (this.id === 3) this.spot.x = 9; }",
                "onReturnToPool() { this.target = null; this.hits = 0; this.trail = []; }",
            })
    void noSizeOfAPoolIsAChangeWhateverItsObjectsInherit(String script) {
        for (String reuse : List.of("lifo", "fifo", "lowestIndex")) {
            assertThat(List.of(0, 4, 20))
                    .map(size -> moths(script, "pools.moths.size=" + size, "pools.moths.reuse=" + reuse))
                    .as(reuse)
                    .containsOnly(moths(script, "pools.moths.reuse=" + reuse));
        }
    }

    @Test
    void whichObjectIsReusedIsNoChangeForAScriptThatResetsItself() {
        String script = "onSpawnFromPool() { this.hp = this.id; this.uses = (this.uses ?? 0) + 1; }";

        assertThat(moths(script, "types.Moth.keeps=[uses]", "pools.moths.reuse=fifo", "pools.moths.size=20"))
                .isEqualTo(moths(script, "types.Moth.keeps=[uses]"));
    }

    @Test
    void aHitThatChangesNothingElseIsAChange() {
        String pass = """
                ticks: 10
                types:
                  Shot: { collider: { shape: sphere, radius: 1, channel: shot, hits: [wall] } }
                  Wall: { collider: { shape: sphere, radius: %d, channel: wall } }
                actors: [{ type: Shot, speed: 600 }, { type: Wall, x: 50, y: 5 }]
                """;

        assertThat(digestOf(pass.formatted(1)))
                .isEqualTo(digestOf(pass.formatted(2)))
                .isNotEqualTo(digestOf(pass.formatted(9)));
    }

    @Test
    void fieldsOfComponentsAndOfActorsWithoutAScriptCount() {
        String ship = """
                ticks: 1
                types:
                  Rock: { fields: { mass: %d } }
                  Ship: { components: [{ name: gun, source: <<extends Component { heat = %d; }>> }] }
                actors: [{ type: Rock }, { type: Ship }]
                """;

        assertThat(List.of(ship.formatted(1, 1), ship.formatted(2, 1), ship.formatted(1, 2)))
                .map(this::digestOf)
                .doesNotHaveDuplicates();
    }

    @Test
    void aSweepsRowHasTheDigestOfTheSingleRun() {
        String digest = moths("hp = 1;", "seed=3");

        work.tickpool("sweep", "./scenario.yaml", "--seeds=3", "--out", "./a.csv");

        assertThat(work.csv("a.csv").getFirst()).containsEntry("digest", digest);
    }

    /** Moths that live for three seconds, one born each second. */
    private String longLived(String script, String... sets) {
        return digestOf(
                MOTHS.replace("ticks: 14", "ticks: 120")
                        .replace("lifeSpan: 0.2", "lifeSpan: 3")
                        .replace("world.tick <= 8", "world.tick % 10 === 1")
                        .replace("size: 3", "size: 4")
                        .replace("SCRIPT", script),
                sets);
    }

    @ParameterizedTest
    @ValueSource(strings = {"this.hp", "this.x", "this.angle", "this.stats.armour", "world.output.score"})
    void aDifferenceOfOneSecondInMidLifeIsAChange(String value) {
        String script = """
                stats = {}; onSpawnFromPool() { world.output ??= {}; if (this.id !== 3) return;
                  this.after(0.5, () => { %1$s = %2$d; }); this.after(1.5, () => { %1$s = 0; }); }""";

        assertThat(longLived(script.formatted(value, 1))).isNotEqualTo(longLived(script.formatted(value, 2)));
    }

    @Test
    void theOrderOfKeysIsNoChange() {
        String script =
                "onSpawnFromPool() { const pairs = [['gold', 1], ['gems', 2]]%s; this.bag = Object.fromEntries(pairs); this.box = new Map(pairs); }";

        assertThat(moths(script.formatted(""))).isEqualTo(moths(script.formatted(".reverse()")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "onSpawnFromPool() { this.after(1.5, () => { this.angry = true; }); }",
                "onSpawnFromPool() { this.after(1.5, () => { this.seen = this.id; }); }",
                "aim = { x: 0, y: 0 }; onSpawnFromPool() { this.after(1.5, () => { this.aim[this.id % 2 ? 'x' : 'y'] = this.id; }); }",
                "onSpawnFromPool() { if (this.id < 7) this.early = this.id; }",
                "onSpawnFromPool() { this.after(1.5, () => { this.mode = 'chase'; }); } onReturnToPool() { this.mode = 'idle'; }",
                "onSpawnFromPool() { world.get(1).first ??= this; }",
            })
    void noPoolThatIsLargeEnoughChangesTheDigestOrIsADifference(String script) {
        String digest = longLived(script);

        for (String reuse : List.of("lifo", "fifo", "lowestIndex")) {
            for (int size : List.of(4, 5, 30)) {
                String[] sets = {"pools.moths.size=" + size, "pools.moths.reuse=" + reuse};
                assertThat(longLived(script, sets)).as(reuse + size).isEqualTo(digest);
                assertThat(work.tickpool("diff", "./scenario.yaml", "--set", sets[0], "--set", sets[1])
                                .out())
                        .as(reuse + size)
                        .startsWith("No difference");
            }
        }
    }

    @Test
    void whatPrewarmingWroteCountsWhateverThePoolDoesWhenEmpty() {
        String script = "onReturnToPool() { this.hp = %d; }";

        assertThat(moths(script.formatted(500), "pools.moths.size=20", "pools.moths.reuse=fifo", "ticks=2"))
                .isEqualTo(moths(script.formatted(500), "pools.moths.whenEmpty=fail", "ticks=2"))
                .isNotEqualTo(moths(script.formatted(900), "ticks=2"));
    }
}
