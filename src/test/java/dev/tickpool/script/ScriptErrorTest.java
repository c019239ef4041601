package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Errors name their cause, file, line, column, actor and tick. Rule 6.5 is among them. */
@WorldTest
class ScriptErrorTest {
    /** A boss whose members start on line 3 of {@code boss.js}. */
    private static WorldBuilder aBoss(String members) {
        return aWorld().file("boss.js", """
                        import { Actor, world } from "tickpool";
                        export default class Boss extends Actor {
                        %s
                        }""".formatted(members))
                .type("Rock", "collider: { shape: sphere, radius: 1, channel: rock }")
                .type("Boss", "script: boss.js, collider: { shape: sphere, radius: 1, channel: boss, hits: [rock] }")
                .actor("type: Rock, name: rock")
                .actor("type: Boss, name: boss");
    }

    @Test
    void aThrowNamesItsPlaceActorAndTick() {
        var error = aBoss("""
                onTick() { if (world.tick === 3) this.enrage(); }
                enrage() {
                    throw new Error("too angry");
                }""").failure();

        assertThat(error.reason()).contains("too angry");
        assertThat(error.place().script()).isEqualTo("boss.js");
        assertThat(error.place().line()).isEqualTo(5);
        assertThat(error.place().column()).isBetween(5, 11);
        assertThat(error.tick()).isEqualTo(3);
        assertThat(error.actor()).isEqualTo(new ScriptError.Culprit(2, "boss", "Boss"));
        assertThat(error.place().stack()).hasSize(2).allMatch(frame -> frame.contains("boss.js"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "onSpawnFromPool() { null.x; }",
                "onHit() { null.x; }",
                "onTick() { this.release(); } onReturnToPool() { null.x; }",
                "onTick() { this.after(0, () => null.x); }",
                "onTick() { this.start(function* () { yield; null.x; }); }",
                "onTick() { world.pool('Rock').onDespawn(() => null.x); world.find('rock').lifeSpan = 0.01; this.tick.enabled = false; }",
                "onTick() { throw 'a bare string'; }",
                "onTick() { world.spawn('Nothing'); }",
                "onTick() { this.after(-1, () => {}); }"
            })
    void everyKindOfUserCodeIsTracedToItsLineAndActor(String members) {
        var error = aBoss(members).failure();

        assertThat(error.place())
                .extracting(ScriptError.Place::script, ScriptError.Place::line)
                .containsExactly("boss.js", 3);
        assertThat(error.actor()).isEqualTo(new ScriptError.Culprit(2, "boss", "Boss"));
    }

    @Test
    void theCulpritIsTheOneOfManyWhoseHookFailed() {
        var error = aWorld().scripted("Ship", "onTick() { if (this.id === 2) null.x; }")
                .actor("type: Ship")
                .actor("type: Ship")
                .actor("type: Ship")
                .failure();

        assertThat(error.actor().id()).isEqualTo(2);
    }

    @Test
    void anErrorInANestedHookBlamesTheInnerActorAndCannotBeSwallowed() {
        var error = aWorld().scripted("Shot", "onSpawnFromPool() { null.x; }")
                .directedBy("try { world.spawn('Shot'); } catch {}")
                .failure();

        assertThat(error.place().script()).isEqualTo("Shot.js");
        assertThat(error.actor().type()).isEqualTo("Shot");
    }

    @Test
    void aSyntaxErrorNamesItsPlace() {
        var error = aBoss("onTick() { hp = 1 + ; }").failure();

        assertThat(error.place())
                .extracting(ScriptError.Place::script, ScriptError.Place::line, ScriptError.Place::column)
                .containsExactly("boss.js", 3, 21);
    }

    @Test
    void anErrorInAnImportedFileNamesThatFile() {
        var error = aWorld().file("lib/조준.js", "export function aim() {\n  return missing;\n}")
                .importing("import { aim } from './lib/조준.js';")
                .directedBy("aim();")
                .failure();

        assertThat(error.reason()).contains("missing");
        assertThat(error.place())
                .extracting(ScriptError.Place::script, ScriptError.Place::line, ScriptError.Place::column)
                .containsExactly("lib/조준.js", 2, 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"export class Boss {}", "export default 5", "export default class {}"})
    void aScriptMustExportAnActorClass(String text) {
        var boss =
                aWorld().file("boss.js", text).type("Boss", "script: boss.js").actor("type: Boss");

        assertThatThrownBy(boss::start).hasMessageContainingAll("boss.js", "default", "Actor");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "this.x = NaN",
                "this.z = -Infinity",
                "this.vy = undefined",
                "this.vx = 'fast'",
                "this.speed = 1 / 0",
                "this.angle = NaN",
                "this.x = this.vx = Number.MAX_VALUE"
            })
    void aPositionOrVelocityThatIsNotFiniteIsAnErrorInThatTick(String statement) {
        var error = aBoss("onTick() { if (world.tick === 2) { " + statement + "; } }")
                .failure();

        assertThat(error.tick()).isEqualTo(2);
        assertThat(error.getMessage()).contains("boss");
    }

    @ParameterizedTest
    @CsvSource({"this, boss", "world.find('rock'), rock"})
    void itIsAnErrorInThatTickAlsoAfterTheMove(String actor, String name) {
        var error = aBoss("onSpawnFromPool() { this.after(0.05, () => { " + actor + ".vx = NaN; }); }")
                .failure();

        assertThat(error.tick()).isEqualTo(3);
        assertThat(error.getMessage()).contains(name);
    }

    @Test
    void aSpawnAtAPositionThatIsNotFiniteNamesThePlace() {
        var error = aBoss("onTick() { world.spawn('Rock', { x: 0 / 0 }); }").failure();

        assertThat(error.reason()).contains("x", "NaN");
        assertThat(error.place().line()).isEqualTo(3);
    }

    @Test
    void aScriptlessActorThatFliesOffToInfinityIsNamed() {
        var error = aWorld().with("tickRate: 1")
                .type("Comet")
                .actor("type: Comet, vx: 1e308")
                .failure();

        assertThat(error.tick()).isEqualTo(2);
        assertThat(error.getMessage()).contains("Comet");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            world.spawn('Rok');                          Rok
            world.pool('roks');                          roks
            world.all('Rok');                            Rok
            this.pool('gun');                            gun
            world.spawn('Rock', { lifespan: 1 });        lifespan
            world.spawn('Rock', { fields: { mass: 1 } }); mass
            world.spawn('Rock', { speed: 1, vx: 1 });    speed
            world.declarePool('p', { type: 'Rock', size: -1 }); size
            world.declarePool('p', { type: 'Rock', whenEmpty: 'drop' }); drop
            world.metrics.add('score', NaN);             score
            this.angleTo(null);                          point
            world.nearest(undefined, 'Rock');            point
            this.after(1, 'soon');                       function
            this.start(() => {});                        generator
            this.tick.addPrerequisite('rock');           actor""")
    void aWrongCallNamesWhatIsWrong(String call, String named) {
        var error = aBoss("onTick() { " + call + "; }").failure();

        assertThat(error.reason()).contains(named).doesNotContain("java.", "dev.tickpool");
        assertThat(error.place().line()).isEqualTo(3);
    }
}
