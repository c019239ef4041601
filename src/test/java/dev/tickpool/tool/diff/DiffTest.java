package dev.tickpool.tool.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.job.Workspace;
import dev.tickpool.job.Workspace.Result;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.tool.sweep.Dice;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
    /** The statement is line 4 of the ship's script, and runs in tick 3. */
    private static final String SHIP = """
            ticks: 5
            tickRate: 10
            types:
              Spark: { lifeSpan: 0.2 }
              Shot: { speed: 10 }
              Ship:
                source: <<#fuel = 1; stats = { hp: 5 }; trail = [0]; seen = new Map([[1, 1]]);
                  onTick() { if (world.tick !== 3) return;
                    STATEMENT;
                  }>>
                components: [{ name: gun, source: <<extends Component { heat = 0; }>> }]
            actors: [{ type: Ship, name: ship }]
            """;

    private Workspace work;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private Result diff(String old, String now, String... options) {
        work.write("old.yaml", Workspace.expand(old));
        work.write("new.yaml", Workspace.expand(now));
        return work.tickpool(Stream.concat(Stream.of("diff", "./old.yaml", "./new.yaml", "--json"), Stream.of(options))
                .toArray(String[]::new));
    }

    private Result ships(String old, String now, String... options) {
        return diff(SHIP.replace("STATEMENT", old), SHIP.replace("STATEMENT", now), options);
    }

    private static Node first(Result result) {
        assertThat(result.status()).as(result.err()).isEqualTo(1);
        return result.json().get("differences").items().getFirst();
    }

    private static void assertAlike(Result result) {
        assertThat(result.status()).as(result.out() + result.err()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            this.stats.hp -= 1               | this.stats.hp -= 2               | state.stats.hp            | 4     | 3
            this.#fuel = 2                   | this.#fuel = 0 / 0               | state.#fuel               | 2     | "NaN"
            this.trail.push(1)               | this.trail.push(2)               | state.trail[1]            | 1     | 2
            0                                | this.trail.push(2)               | state.trail.length        | 1     | 2
            this.seen.set(1, 2)              | this.seen.set(1, 3)              | state.seen.get(1)         | 2     | 3
            this.ammo = 1                    | this.shells = 2                  | state.shells              | 1     | 2
            this.component("gun").heat = 1   | this.component("gun").heat = 2   | components.gun.state.heat | 1     | 2
            this.a = 1; this.release()       | this.a = 2; this.release()       | state.a                   | 1     | 2
            this.vx = 1                      | this.vx = 2                      | vx                        | 1     | 2
            this.speed = 1                   | this.speed = 2                   | vx                        | 1     | 2
            this.y = 1                       | this.y = 2                       | y                         | 1     | 2
            0                                | this.release()                   | active                    | true  | false
            0                                | world.spawn("Shot")              | spawned                   | null  | "Shot"
            world.spawn("Shot", { x: 1 })    | world.spawn("Shot", { x: 2 })    | x                         | 1     | 2
            world.spawn("Shot", { vx: 1 })   | world.spawn("Shot", { vx: 2 })   | vx                        | 1     | 2
            world.metrics.add("m")           | world.metrics.add("m", 2)        | metrics.m                 | 1     | 2
            world.output = { won: 1 }        | world.output = { won: 2 }        | output.won                | 1     | 2
            0                                | Math.random()                    | random                    | 0     | 1
            0                                | world.random("loot").next()      | random.loot               | 0     | 1
            this.release()                   | this.release(); this.release()   | pools.Ship.doubleReturns  | 0     | 1
            this.stats.a = 1                 | this.stats.b = 1                 | state.stats               | {"a":1} | {"b":1}
            0                                | world.stop("won")                | stopped                   | null  | "won"
            0                                | throw new Error("no")            | error                     | null  | "Error: no"
            """)
    void theFirstDifferenceHasItsPathItsValuesAndItsLine(String old, String now, String path, String was, String is) {
        var difference = first(ships(old, now));

        assertThat(difference.object())
                .containsEntry("tick", 3L)
                .containsEntry("path", path)
                .containsEntry("old", Json.parse(was))
                .containsEntry("new", Json.parse(is));
        assertThat(difference.get("at").data()).isEqualTo(Map.of("script", "types.Ship.source", "line", 4L));
    }

    @Test
    void aFileIsComparedWithItsChangedSelf() {
        String file = work.scenario(Resources.text(getClass(), "/gate/damage.yaml"));

        var damage = first(work.tickpool("diff", file, "--set", "params.damage=9", "--json"));
        var harmless = first(work.tickpool("diff", file, "--set", "params.damage=0", "--json"));
        var speed = first(work.tickpool("diff", file, "--set", "types.Shot.speed=900", "--json"));

        assertThat(Json.text(damage.data())).isEqualTo("""
                {"seed":0,"tick":1,"actor":{"id":1,"type":"Boss","name":"boss"},"path":"state.hp","old":4999,"new":4991,\
                "at":{"script":"types.Boss.source","line":4}}""");
        assertThat(harmless.get("at").get("line").data()).isEqualTo(4L);
        assertThat(speed.object())
                .containsEntry("tick", 0L)
                .containsEntry("path", "vx")
                .containsEntry("at", null);
        assertAlike(work.tickpool("diff", file, "--set", "pools.shots.size=8"));
        assertThat(work.tickpool("diff", file, "--set", "params.damage=9").out())
                .contains("tick 1: Boss #1 (boss) state.hp 4999 -> 4991", "this.hp -= world.params.damage");
    }

    @Test
    void aRenamedFieldIsNoDifference() {
        assertAlike(ships("this.a = 1; this.b = { c: 2 }", "this.y2 = { c: 2 }; this.z2 = 1; this.spare = null"));
    }

    @Test
    void whatAResizedPoolsObjectsInheritIsNoDifference() {
        String moths = """
                ticks: 12
                types:
                  Moth: { lifeSpan: 0.03, source: <<onTick() { if (this.id % 3 === 0) this.lastSeen = this.id; }>> }
                  Lamp: { source: <<onTick() { world.pool("moths").spawn(); }>> }
                pools: { moths: { type: Moth, size: SIZE, reuse: fifo } }
                actors: [{ type: Lamp }]
                """;

        assertAlike(diff(moths.replace("SIZE", "4"), moths.replace("SIZE", "7")));
    }

    @Test
    void aHitThatOnlyOneSideHasComesBeforeWhatItCauses() {
        String pass = """
                ticks: 10
                types:
                  Shot: { returnOnHit: true, collider: { shape: sphere, radius: 1, channel: shot, hits: [wall] } }
                  Wall: { collider: { shape: sphere, radius: RADIUS, channel: wall } }
                actors: [{ type: Shot, speed: 600 }, { type: Wall, x: 55, y: 5 }]
                """;

        var difference = first(diff(pass.replace("RADIUS", "1"), pass.replace("RADIUS", "5")));

        assertThat(difference.object()).containsEntry("tick", 6L).containsEntry("path", "hit");
        assertThat(difference.get("new").get("type").text()).isEqualTo("Wall");
    }

    @Test
    void toleranceCoversRoundingAndNoMore() {
        String exact = "this.vx = 0.3; world.metrics.set('m', 0.3); this.angle = 180";
        String rounded = "this.vx = 0.1 + 0.2; world.metrics.set('m', 0.1 + 0.2); this.angle = -179.9999999999999";

        assertThat(ships(exact, rounded).status()).isEqualTo(1);
        assertAlike(ships(exact, rounded, "--tolerance"));
        assertThat(ships("this.a = 1000", "this.a = 1000.5", "--tolerance", "0.01")
                        .status())
                .isEqualTo(1);
    }

    @Test
    void anIgnoredTypeMayShiftTheIdsThatScriptsKeep() {
        String fire = "const s = world.spawn('Shot'); this.last = s; this.lastId = s.id; this.byId = { [s.id]: 1 };"
                + " this.seen.set(s.id, s); s.vx = 1";
        String sparks = "this.glow = [world.spawn('Spark'), world.spawn('Spark')]; ";

        assertThat(ships(fire, sparks + fire).status()).isEqualTo(1);
        assertAlike(ships(fire, sparks + fire, "--ignore-type", "Spark"));
        assertThat(first(ships(fire, sparks + fire + "0", "--ignore-type", "Spark"))
                        .get("actor")
                        .object())
                .containsEntry("id", 4L)
                .containsEntry("type", "Shot");
    }

    @Test
    void eachSeedHasItsDifferenceAndItsOutcome() {
        var result = diff(
                Dice.SCENARIO, Dice.SCENARIO.replace("roll * world.params.times", "Math.min(roll, 4)"), "--seeds=1..8");

        var high = LongStream.rangeClosed(1, 8)
                .filter(seed -> Dice.roll(seed) > 4)
                .boxed()
                .toList();
        assertThat(result.json().get("differences").items())
                .map(one -> one.get("seed").data())
                .isEqualTo(high);
        assertThat(result.json()
                        .get("outcomes")
                        .items()
                        .getFirst()
                        .get("changes")
                        .items())
                .map(Node::data)
                .containsExactly(Map.of("path", "metrics.score", "old", Dice.roll(high.getFirst()), "new", 4L));
        assertThat(result.json().get("means").items().getFirst().get("old").number())
                .isEqualTo(LongStream.rangeClosed(1, 8).map(Dice::roll).sum() / 8.0);
    }

    @Test
    void theOutcomeNamesTheMemberOfTheOutputThatDiffers() {
        var result = ships("world.output = { a: 1, b: { c: 1 } }", "world.output = { a: 1, b: { c: 2 } }");

        assertThat(result.json()
                        .get("outcomes")
                        .items()
                        .getFirst()
                        .get("changes")
                        .data())
                .isEqualTo(List.of(Map.of("path", "output.b.c", "old", 1L, "new", 2L)));
    }

    @Test
    void aLongerRunIsADifference() {
        assertThat(first(diff("ticks: 2", "ticks: 3")).get("path").text()).isEqualTo("ticks");
    }

    @Test
    void sidesThatBothFailAreNotCalledAlike() {
        var result = ships("throw 1", "throw 1");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("both scenarios fail");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --ignore-type=Sprak | did you mean 'Spark'
            --tolerance=-1      | from 0
            --set=params.x=1    | params
            """)
    void badInputIsRefused(String option, String cause) {
        var result = ships("0", "0", option);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            this.stats.hp -= 1      | state.stats.hp
            this.trail.push(1)      | state.trail.length
            this.vx = 1             | vx
            world.metrics.add("m")  | metrics.m
            Math.random()           | random
            """)
    void whatOnlyTheOldSideWroteHasItsLineThere(String old, String path) {
        assertThat(first(ships(old, "0")).object())
                .containsEntry("path", path)
                .containsEntry("at", Map.of("script", "types.Ship.source", "line", 4L))
                .containsEntry("side", "old");
    }

    @Test
    void aRenamingMustHoldForEveryLife() {
        String two = """
                ticks: 0
                types: { Mob: { source: <<onSpawnFromPool() { this[NAME] = 1; }>> } }
                actors: [{ type: Mob }, { type: Mob }]
                """;

        assertAlike(diff(two.replace("NAME", "'a'"), two.replace("NAME", "'b'")));
        assertThat(first(diff(two.replace("NAME", "'a'"), two.replace("NAME", "this.id === 1 ? 'a' : 'b'")))
                        .get("actor")
                        .object())
                .containsEntry("id", 2L);
    }

    @Test
    void renamedFieldsThatStartAlikeAreNotMistakenForEachOther() {
        String pair =
                "ticks: 2\ntypes: { Mob: { source: <<%s = 1; %s = 1; onTick() { this.%s++; }>> } }\nactors: [{ type: Mob }]";

        assertAlike(diff(pair.formatted("a", "b", "a"), pair.formatted("c", "d", "d")));
    }

    @Test
    void aPlainNumberIsNoShiftedIdEvenWhereThatIdIsKeptToo() {
        String fire = "this.shotId = world.spawn('Shot').id; this.lives = ";

        var difference =
                first(ships(fire + 2, "this.sparkId = world.spawn('Spark').id; " + fire + 3, "--ignore-type", "Spark"));

        assertThat(difference.object())
                .containsEntry("path", "state.lives")
                .containsEntry("old", 2L)
                .containsEntry("new", 3L);
    }

    @Test
    void anIgnoredTypeMayDrawFromAStreamOfItsOwn() {
        assertAlike(ships("0", "world.spawn('Spark', { x: world.random('sparks').next() })", "--ignore-type", "Spark"));
    }

    @Test
    void sidesThatFailInOtherWaysDiffer() {
        assertThat(ships("throw 1", "throw 2").json().get("differences").items())
                .singleElement()
                .satisfies(difference -> assertThat(difference.object()).containsEntry("path", "error"));
    }

    @ParameterizedTest
    @CsvSource({"fail, pools.shots.refused", "recycle, active"})
    void aPoolThatRunsShortComesBeforeWhatFollowsFromIt(String whenEmpty, String path) {
        String gun = """
                ticks: 2
                types:
                  Shot: {}
                  Spark: {}
                  Gun:
                    source: <<onTick() { const [first] = world.pool("shots").spawn() ? [world.get(2)] : [];
                      this.sees = first !== null; world.spawn("Spark"); }>>
                pools: { shots: { type: Shot, size: %d, whenEmpty: %s } }
                actors: [{ type: Gun }]
                """;

        var difference = first(diff(gun.formatted(2, whenEmpty), gun.formatted(1, whenEmpty)));

        assertThat(difference.object()).containsEntry("tick", 2L).containsEntry("path", path);
        assertThat(difference.get("at").get("line").number()).isEqualTo(2);
    }
}
