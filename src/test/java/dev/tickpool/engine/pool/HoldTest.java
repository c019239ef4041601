package dev.tickpool.engine.pool;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 3.8: a slot is not reused under its own running code. */
@WorldTest
class HoldTest {
    private static final String SPLITS = """
            split() {
              this.release();
              const { active } = world.pool("Slime");
              note(active, world.spawn("Slime", { x: 9, args: { child: true } }) === this, this.x);
            }""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "this.split()",
                "this.ticking = true",
                "this.after(0, () => this.split())",
                "this.every(0.01, () => this.split())",
                "this.start(function* (it) { yield; it.split(); }(this))",
                "this.component('part').after(0, () => this.split())",
                "world.pool('sparks').onDespawn(() => this.split())"
            })
    void anActorIsHeldWhileItsOwnCodeRuns(String arrangement) {
        var world = aWorld().scripted("Slime", SPLITS + """
                        onSpawnFromPool({ child }) { if (!child) %s; }
                        onTick() { if (this.ticking) this.split(); }""".formatted(arrangement))
                .component("Slime", "part", "", "")
                .type("Spark", "lifeSpan: 0.01")
                .pool("sparks", "type: Spark")
                .actor("type: Slime, x: 5")
                .actor("type: Spark")
                .run(1);

        assertThat(world.notes()).containsExactly("1 false 5");
        assertThat(world.pool("Slime"))
                .extracting(PoolReport::size, PoolReport::active, PoolReport::peakActive)
                .containsExactly(2, 1, 2);
    }

    @Test
    void anActorIsHeldDuringItsReturnHook() {
        var world = aWorld().scripted("Slime", "onReturnToPool() { note(world.spawn('Slime') === this); }")
                .directedBy("world.spawn('Slime').release();")
                .start();

        assertThat(world.notes()).containsExactly("false");
    }

    @Test
    void aScriptlessActorIsHeldDuringTheOtherSidesHit() {
        var world = aWorld().type("Shot", "collider: { shape: sphere, radius: 1, channel: shot, hits: [wall] }")
                .scripted("Wall", "collider: { shape: sphere, radius: 1, channel: wall }", """
                        onHit(shot) { shot.release(); note(world.spawn("Shot", { x: 99 }) === shot, shot.x); }""")
                .actor("type: Shot, x: 1")
                .actor("type: Wall")
                .run(1);

        assertThat(world.notes()).containsExactly("false 1");
    }

    @Test
    void callingAnotherActorsMethodDoesNotHoldIt() {
        var world = aWorld().scripted("Slime", SPLITS)
                .directedBy("world.spawn('Slime', { x: 5 }).split();")
                .start();

        assertThat(world.notes()).containsExactly("0 true 9");
    }

    @Test
    void theSlotIsFreeForTheNextActorsHookOfTheSameTick() {
        var world = aWorld().scripted("Slime", """
                        onTick() { if (this.id === 1) this.release(); else note(world.spawn("Slime").poolIndex); }""")
                .actor("type: Slime")
                .actor("type: Slime")
                .run(1);

        assertThat(world.notes()).containsExactly("0");
    }

    @Test
    void hooksMayNestSixtyFourDeep() {
        assertThat(nested(64).start().simulation().active()).isEqualTo(64);
    }

    @Test
    void hooksNestedDeeperAreAnError() {
        assertThat(nested(65).failure().reason()).contains("64");
    }

    private static WorldBuilder nested(int depth) {
        return aWorld().scripted("Doll", "onSpawnFromPool() { if (this.id < " + depth + ") world.spawn('Doll'); }")
                .actor("type: Doll");
    }
}
