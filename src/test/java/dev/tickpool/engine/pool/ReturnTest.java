package dev.tickpool.engine.pool;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 3.7 and 3.9: how a life ends, and what is left of it. */
@WorldTest
class ReturnTest {
    private final WorldBuilder shots = aWorld().scripted("Shot", """
                    onReturnToPool(cause) { if (cause !== "prewarm") note("hook", cause); }""").pool("shots", "type: Shot, size: 1");

    @Test
    void aReturnHasOneOfFiveCauses() {
        var world = aWorld().with("bounds: { maxX: 100 }")
                .scripted(
                        "Shot",
                        "returnOnHit: true, returnOutOfBounds: true,"
                                + " collider: { shape: sphere, radius: 1, channel: shot, hits: [wall] }",
                        "onReturnToPool(cause) { if (cause !== 'prewarm') note(cause); }")
                .type("Wall", "collider: { shape: sphere, radius: 1, channel: wall }")
                .pool("shots", "type: Shot, size: 4, whenEmpty: recycle")
                .actor("type: Wall, y: 50")
                .directedBy("""
                        for (const options of [{}, { lifeSpan: 0.01 }, { x: 101 }, { y: 50 }]) world.spawn("Shot", options);
                        world.spawn("Shot").release();""")
                .run(1);

        assertThat(world.notes()).containsExactly("recycled", "released", "hit", "outOfBounds", "lifeSpan");
    }

    @Test
    void theLifeHasEndedByTheTimeTheHookRuns() {
        var world = aWorld().scripted("Shot", """
                        onReturnToPool() { note(this.active, world.get(this.id), world.all("Shot").length, this.x); }""")
                .directedBy("world.spawn('Shot', { x: 7 }).release(); note('released');")
                .start();

        assertThat(world.notes()).containsExactly("false null 0 7", "released");
    }

    @Test
    void listenersFollowTheHookInTheOrderAdded() {
        var world = shots.directedBy("""
                        const shot = world.spawn("Shot");
                        for (const n of [1, 2]) world.pool("shots").onDespawn((it, cause) => note(n, it === shot, cause));
                        shot.release();""").start();

        assertThat(world.notes()).containsExactly("hook released", "1 true released", "2 true released");
    }

    @Test
    void listenersHearOfScriptlessActorsToo() {
        var world = aWorld().type("Spark", "lifeSpan: 0.05, fields: { heat: 4 }")
                .actor("type: Spark, vx: 60")
                .directedBy("world.pool('Spark').onDespawn((it, cause) => note(it.id, it.x, it.heat, cause));")
                .run(5);

        assertThat(world.timedNotes()).containsExactly("1 3 4 lifeSpan@3");
    }

    @Test
    void theNameIsFreeAgain() {
        var world = shots.directedBy("""
                        world.spawn("Shot", { name: "it" }).release();
                        note(world.find("it"));
                        note(world.spawn("Shot", { name: "it" }) === world.find("it"));""").start();

        assertThat(world.notes()).endsWith("null", "true");
    }

    @Test
    void timersAndCoroutinesDoNotReachTheNextLife() {
        String members = """
                onSpawnFromPool() {
                  if (this.used) return;
                  this.used = true;
                  this.after(0.1, () => note("after"));
                  this.every(0.1, () => note("every"));
                  this.start(function* () { yield 0.1; note("coroutine"); });
                }""";
        var world = aWorld().scripted("Mine", members)
                .component("Mine", "fuse", "", members)
                .directedBy("world.spawn('Mine').release(); note(world.spawn('Mine').used);")
                .run(20);

        assertThat(world.notes()).containsExactly("true");
    }

    @Test
    void prerequisitesGoInBothDirections() {
        var world = aWorld().scripted("Ship", "onTick() { note(this.name); }")
                .actor("type: Ship, name: waiter, prerequisites: [old]")
                .actor("type: Ship, name: old, prerequisites: [leader]")
                .actor("type: Ship, name: leader")
                .directedBy("""
                        yield;
                        world.find("old").release();
                        world.spawn("Ship", { name: "new" });
                        world.spawn("Ship", { name: "last" });""")
                .run(2);

        assertThat(world.notesOf(2)).containsExactly("waiter", "leader", "new", "last");
    }

    @Test
    void theListenersThatItsCodeAddedGo() {
        var world = shots.scripted(
                        "Scorer", "onSpawnFromPool() { world.pool('shots').onDespawn(() => note('heard', this.id)); }")
                .directedBy("""
                        world.spawn("Scorer").release();
                        world.spawn("Scorer");
                        world.spawn("Shot").release();""")
                .start();

        assertThat(world.notes()).containsExactly("hook released", "heard 3");
    }

    @Test
    void theFirstCauseWinsAndLaterReleasesAreCounted() {
        var world = shots.directedBy("""
                        const shot = world.spawn("Shot", { lifeSpan: 0.01 });
                        world.pool("shots").onDespawn((it) => it.release());
                        yield 0.1;
                        shot.release();""").run(10);

        assertThat(world.notes()).containsExactly("hook lifeSpan");
        assertThat(world.pool("shots"))
                .extracting(PoolReport::returned, PoolReport::doubleReturns, PoolReport::idle)
                .containsExactly(1L, 2L, 1);
    }

    @Test
    void anIdNeverReachesTheSlotsNextOccupant() {
        var world = shots.directedBy("""
                        const { id } = world.spawn("Shot");
                        world.get(id).release();
                        world.spawn("Shot");
                        note(id, world.get(id));""").start();

        assertThat(world.notes()).endsWith("2 null");
        assertThatExceptionOfType(Refusal.class)
                .isThrownBy(() -> world.actor("2"))
                .returns(Refusal.Kind.NOT_FOUND, Refusal::kind);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Plain", "Scripted"})
    void aReferenceShowsTheEndedLifeAndThenFollowsTheSlot(String type) {
        var world = aWorld().type("Plain", "fields: { hp: 5 }")
                .scripted("Scripted", "fields: { hp: 5 }", "")
                .directedBy("""
                        const it = world.spawn("%1$s", { x: 1, vx: 60, fields: { hp: 2 } });
                        world.spawn("%1$s", { x: 500 });
                        yield;
                        it.release();
                        yield;
                        note(it.active, it.id, it.x, it.hp);
                        world.spawn("%1$s", { x: 9 });
                        note(it.active, it.id, it.x, it.hp);""".formatted(type))
                .run(2);

        assertThat(world.notes()).containsExactly("false 2 2 2", "true 4 9 5");
    }

    @Test
    void timersAndPrerequisitesSetOnAReturnedActorDoNothing() {
        var world = aWorld().scripted("Ship", "onTick() { note(this.name); }")
                .actor("type: Ship, name: a")
                .directedBy("""
                        const [a, gone] = [world.find("a"), world.spawn("Ship")];
                        gone.release();
                        gone.after(0, () => note("after"));
                        gone.every(0.01, () => note("every")).cancel();
                        gone.tick.addPrerequisite(a);
                        a.tick.addPrerequisite(gone);
                        world.spawn("Ship", { name: "b" });
                        world.spawn("Ship", { name: "c" });""")
                .run(1);

        assertThat(world.notes()).containsExactly("a", "b", "c");
    }
}
