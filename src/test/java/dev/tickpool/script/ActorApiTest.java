package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The members of {@code Actor} and {@code Component}. Most hold alike for a type with a script and one without. */
@WorldTest
class ActorApiTest {
    private static void assertNotes(String statements, String... notes) {
        for (String type : List.of("Plain", "Scripted")) {
            var world = aWorld().type("Plain")
                    .scripted("Scripted", "")
                    .directedBy("const spawn = (options) => world.spawn('" + type + "', options); " + statements)
                    .run(1);

            assertThat(world.notes()).as(type).containsExactly(notes);
        }
    }

    @Test
    void anActorKnowsWhoItIs() {
        assertNotes("""
                const it = spawn({ name: "it" });
                note(it instanceof Actor, it.id, it.name, it.active, it.poolIndex, world.all(it.type)[0] === it);
                note(spawn().name);""", "true 2 it true 0 true", "null");
    }

    @ParameterizedTest
    @ValueSource(strings = {"id", "name", "type", "active", "poolIndex", "owner"})
    void whoItIsCannotBeWritten(String member) {
        assertThat(aWorld().directedBy("this." + member + " = 7;").failure().reason())
                .contains(member);
    }

    @Test
    void whatIsWrittenIsReadBackAndMovedOn() {
        assertNotes("""
                const it = Object.assign(spawn(), { x: 1, y: 2, z: 3, vx: 60, vy: 120, vz: 180 });
                note(it.x, it.y, it.z, it.vx, it.vy, it.vz);
                yield;
                note(it.x, it.y, it.z);""", "1 2 3 60 120 180", "2 4 6");
    }

    @Test
    void aWholeNumberThatOutgrowsThirtyTwoBitsReachesTheEngineWhole() {
        assertNotes("""
                let n = 2147483647;
                n += n;
                const [written, spawned] = [Object.assign(spawn(), { x: n, vx: n }), spawn({ x: n })];
                yield;
                note(written.x === n + n / 60, written.vx, spawned.x);""", "true 4294967294 4294967294");
    }

    @Test
    void settingTheAngleTurnsTheVelocity() {
        assertNotes("const it = spawn({ vx: 3, vy: 4 }); it.angle = 90; note(it.vx, it.vy, it.angle);", "0 5 90");
    }

    @Test
    void settingTheSpeedScalesTheVelocityWhateverTheFacing() {
        assertNotes("""
                const it = spawn({ angle: 180, vx: 2, vy: 3, vz: 6 });
                note(it.speed);
                it.speed = 14;
                note(it.vx, it.vy, it.vz, it.angle);""", "7", "4 6 12 180");
    }

    @Test
    void settingTheSpeedFromRestGoesAlongTheAngle() {
        assertNotes(
                "const it = spawn({ angle: 90, speed: 5 }); it.speed = 0; it.speed = 2; note(it.vx, it.vy);", "0 2");
    }

    @Test
    void settingTheVelocityLeavesTheFacingAlone() {
        assertNotes("const it = spawn({ angle: 30 }); it.vx = -1; it.vy = -1; yield; note(it.angle);", "30");
    }

    @Test
    void angleToIsAboveMinus180AndAtMost180() {
        assertNotes("""
                const it = spawn();
                note(...[[1, 0], [1, 1], [0, -1], [-1, 0], [-1, -0], [-1, -1e-300]].map(([x, y]) => it.angleTo({ x, y })));
                """, "0 45 -90 180 180 180");
    }

    @Test
    void distanceToTakesAnyPointAndAMissingZIsZero() {
        assertNotes("""
                const it = spawn({ x: 1, z: 6 });
                note(it.distanceTo({ x: 3, y: 3 }), it.distanceTo({ x: 4, y: 4, z: 6 }), it.distanceTo(spawn({ x: 9 })));
                """, "7 5 10");
    }

    @Test
    void aTypesSpeedServesASpawnThatGivesNoVelocity() {
        var world = aWorld().type("Shot", "speed: 10").directedBy("""
                        for (const options of [{ angle: 90 }, { speed: 0 }, { vy: 1 }, { speed: undefined }]) {
                          const shot = world.spawn("Shot", options);
                          note(shot.vx, shot.vy);
                        }""").start();

        assertThat(world.notes()).containsExactly("0 10", "0 0", "0 1", "10 0");
    }

    @Test
    void actorsAreTheScriptsOwnInstancesAndArgsPassByReference() {
        var world = aWorld().scripted("Ship", "onSpawnFromPool(args) { this.args = args; } hail() { return 'hello'; }")
                .directedBy("""
                        const args = { leader: this };
                        const ship = world.spawn("Ship", { args });
                        note(ship.args === args, world.get(ship.id).hail(), world.nearest(this, "Ship") === ship);
                        note(JSON.stringify(world.spawn("Ship").args));""")
                .start();

        assertThat(world.notes()).containsExactly("true hello true", "{}");
    }

    @Test
    void aComponentKnowsItsOwnerAndHasTimersOfItsOwn() {
        var world = aWorld().type("Ship")
                .component("Ship", "aim", "", """
                        onSpawnFromPool(args) {
                          note(this.owner.component("aim") === this, args.wave);
                          this.after(0.05, () => note("after", this.owner.x));
                          this.start(function* () { yield; note("coroutine"); });
                        }""")
                .actor("type: Ship, vx: 60, args: { wave: 2 }")
                .run(3);

        assertThat(world.timedNotes()).containsExactly("true 2@0", "coroutine@1", "after 3@3");
    }

    @Test
    void aHookMayBeAFieldOrInherited() {
        var world = aWorld().file("base.js", """
                        import { Actor } from "tickpool";
                        export class Base extends Actor { onTick() { console.log("inherited"); } }""")
                .file("heir.js", "import { Base } from './base.js'; export default class extends Base {}")
                .type("Heir", "script: heir.js")
                .scripted("Arrow", "onTick = () => note('field');")
                .actor("type: Heir")
                .actor("type: Arrow")
                .run(1);

        assertThat(world.notes()).containsExactly("field", "inherited");
    }

    @Test
    void oneScriptMayServeSeveralTypes() {
        var world = aWorld().scripted("Bee", "fields: { hp: 1 }", "onTick() { note(this.type, this.hp); }")
                .type("Wasp", "script: Bee.js, fields: { hp: 2 }")
                .actor("type: Wasp")
                .actor("type: Bee")
                .run(1);

        assertThat(world.notes()).containsExactly("Bee 1", "Wasp 2");
    }
}
