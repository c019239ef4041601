package dev.tickpool.engine.pool;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 3.10. */
@WorldTest
class UnpooledTypeTest {
    @Test
    void eachSpawnCreatesAndEachReturnDestroys() {
        var world = aWorld().scripted("Boss", "poolable: false", """
                        lives = 0;
                        onBeginPlay() { note("begin"); }
                        onSpawnFromPool() { note("life", ++this.lives); }
                        onReturnToPool(cause) { note(cause); }
                        onDestroy() { note("destroy"); }""")
                .directedBy("world.spawn('Boss').release(); world.spawn('Boss');")
                .start();

        assertThat(world.notes()).containsExactly("begin", "life 1", "released", "destroy", "begin", "life 1");
        assertThat(world.simulation().pools()).extracting(PoolReport::name).doesNotContain("Boss");
    }

    @Test
    void aPooledActorIsNotDestroyedByAReturn() {
        var world = aWorld().scripted("Boss", "onDestroy() { note('destroy'); }")
                .directedBy("world.spawn('Boss').release();")
                .run(1);

        assertThat(world.notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Plain", "Scripted"})
    void aReferenceToADestroyedActorStaysWithIt(String type) {
        var world = aWorld().type("Plain", "poolable: false")
                .scripted("Scripted", "poolable: false", "")
                .directedBy("""
                        const old = world.spawn("%1$s", { x: 1 });
                        old.release();
                        const next = world.spawn("%1$s", { x: 2 });
                        old.release();
                        note(old.active, old.id, old.x, next.active);""".formatted(type))
                .start();

        assertThat(world.notes()).containsExactly("false 2 1 true");
    }

    @Test
    void theFlagChangesNoResultOfAScriptThatResetsItself() {
        var pooled = slimes(true).run(120);

        assertThat(pooled.pool("Slime").returned())
                .isGreaterThan(pooled.pool("Slime").size());
        assertThat(slimes(false).run(120).hash()).isEqualTo(pooled.hash());
    }

    private static WorldBuilder slimes(boolean poolable) {
        return aWorld().scripted("Slime", "lifeSpan: 0.2, poolable: " + poolable, """
                        onSpawnFromPool() { this.age = 0; }
                        onTick() { this.vx = ++this.age * Math.random(); }
                        onReturnToPool() { world.spawn("Slime", { x: this.x }); }""")
                .actor("type: Slime")
                .actor("type: Slime, lifeSpan: 0.1");
    }
}
