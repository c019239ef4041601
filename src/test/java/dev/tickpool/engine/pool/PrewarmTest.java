package dev.tickpool.engine.pool;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 3.1 to 3.3: declaring a pool, filling it, and what idle means. */
@WorldTest
class PrewarmTest {
    private static final String SAYS_HOOKS = """
            onBeginPlay() { note("begin", this.id); }
            onSpawnFromPool() { note("spawn", this.id); }
            onReturnToPool(cause) { note(cause, this.id); }""";

    @Test
    void spawningATypeWithNoPoolCreatesAGrowingOneNamedAfterIt() {
        var world =
                aWorld().type("Shot").actor("type: Shot").actor("type: Shot").start();

        assertThat(world.pool("Shot").size()).isEqualTo(2);
        assertThat(world.pool("Shot").spec().whenEmpty()).isEqualTo(WhenEmpty.GROW);
    }

    @Test
    void aWorldPoolIsSharedByAllWhoSpawnFromIt() {
        var world = aWorld().type("Shot")
                .scripted("Gun", "onTick() { note(world.pool('shots').spawn()?.type); }")
                .pool("shots", "type: Shot, size: 1, whenEmpty: fail")
                .actor("type: Gun")
                .actor("type: Gun")
                .run(1);

        assertThat(world.notes()).containsExactly("Shot", "undefined");
    }

    @Test
    void aPoolWithNoSizeStartsEmpty() {
        var world = aWorld().scripted("Shot", SAYS_HOOKS)
                .pool("shots", "type: Shot")
                .start();

        assertThat(world.pool("shots").size()).isZero();
        assertThat(world.notes()).isEmpty();
    }

    @Test
    void eachPrewarmedActorBeginsPlayAndIsReturnedWithNoId() {
        var world = aWorld().scripted("Shot", SAYS_HOOKS)
                .pool("shots", "type: Shot, size: 2")
                .start();

        assertThat(world.notes()).containsExactly("begin 0", "prewarm 0", "begin 0", "prewarm 0");
        assertThat(world.pool("shots"))
                .extracting(PoolReport::idle, PoolReport::spawned, PoolReport::returned, PoolReport::peakActive)
                .containsExactly(2, 0L, 0L, 0);
    }

    @Test
    void anActorCreatedByGrowthOnlyBeginsPlay() {
        var world = aWorld().scripted("Shot", SAYS_HOOKS).actor("type: Shot").start();

        assertThat(world.notes()).containsExactly("begin 0", "spawn 1");
    }

    @Test
    void declaringAPoolAgainTopsItUpAndNeverShrinksIt() {
        var world = aWorld().type("Shot")
                .pool("shots", "type: Shot, size: 3")
                .directedBy("""
                        world.pool("shots").spawn();
                        for (const size of [3, 5, 5, 2]) {
                          world.declarePool("shots", { type: "Shot", size });
                          note(world.pool("shots").size);
                        }""")
                .start();

        assertThat(world.notes()).containsExactly("3", "5", "5", "5");
    }

    @Test
    void aPoolCannotBeDeclaredAgainForAnotherType() {
        var error = aWorld().type("Shot")
                .type("Rock")
                .pool("shots", "type: Shot")
                .directedBy("world.declarePool('shots', { type: 'Rock' });")
                .failure();

        assertThat(error.reason()).contains("shots", "Shot");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "world.spawn('Rock')",
                "world.pool('rocks').spawn()",
                "world.find('rock').release()",
                "this.after(1, () => {})",
                "this.every(1, () => {})",
                "this.start(function* () { yield; })",
                "world.pool('rocks').onDespawn(() => {})",
                "this.tick.addPrerequisite(world.find('rock'))",
                "world.metrics.add('made')",
                "world.metrics.set('made', 1)",
                "world.stop('early')",
                "Math.random()",
                "world.random('loot').next()"
            })
    void anActorThatIsBeingCreatedMayNotTouchTheWorld(String touch) {
        for (String hook : List.of("constructor() { super();", "onBeginPlay() {", "onReturnToPool() {")) {
            var error = aWorld().type("Rock")
                    .scripted("Shot", hook + touch + "; }")
                    .pool("rocks", "type: Rock")
                    .actor("type: Rock, name: rock")
                    .directedBy("world.declarePool('shots', { type: 'Shot', size: 1 });")
                    .failure();

            assertThat(error.reason()).as(hook).containsAnyOf("onSpawnFromPool", "cause");
            assertThat(error.actor()).as(hook).isEqualTo(new ScriptError.Culprit(0, null, "Shot"));
        }
    }

    @Test
    void anActorCreatedByGrowthMayNotTouchTheWorldEither() {
        var error = aWorld().scripted("Shot", "onBeginPlay() { Math.random(); }")
                .actor("type: Shot")
                .failure();

        assertThat(error.reason()).contains("onSpawnFromPool");
    }

    @Test
    void anIdleActorIsParked() {
        var world = aWorld().scripted("Shot", "collider: { shape: sphere, radius: 9, channel: a, hits: [a] }", """
                        onSpawnFromPool() { this.every(0.01, () => note("timer")); }
                        onTick() { note("tick"); }
                        onHit() { note("hit"); }""")
                .type("Wall", "collider: { shape: sphere, radius: 9, channel: a }")
                .pool("shots", "type: Shot, size: 3")
                .actor("type: Wall")
                .directedBy("""
                        const shot = world.spawn("Shot", { vx: 60 });
                        shot.release();
                        yield 0.1;
                        note(shot.x, world.all("Shot").length, world.within(this, 99, "Shot").length);
                        note(world.nearest(this, "Shot"));""")
                .run(10);

        assertThat(world.notes()).containsExactly("0 0 0", "null");
        assertThat(world.simulation().active()).isEqualTo(2);
    }
}
