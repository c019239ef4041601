package dev.tickpool.engine;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.Resources;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Script-less actors take short cuts through the engine. Their twins with hooks do not, and must fare the same. */
@WorldTest
class TwinPropertyTest {
    private static final String SHOT = """
            speed: 80, returnOnHit: true, returnOutOfBounds: true,
            collider: { shape: sphere, radius: 2, channel: shot, hits: [wall, shot] }""";
    private static final String HOOKS = "onSpawnFromPool() {} onTick() {} onHit() {} onHitEnd() {} onReturnToPool() {}";

    @ParameterizedTest(name = "seed {0}, {1}")
    @CsvSource({"1, size: 0", "2, 'size: 30, whenEmpty: recycle'", "3, 'size: 90, whenEmpty: recycle, reuse: fifo'"})
    void scriptlessActorsFareAsTheirScriptedTwinsDo(long seed, String pool) {
        var plain = juggling(seed, pool).type("Shot", SHOT).start();
        var twins = juggling(seed, pool).scripted("Shot", SHOT, HOOKS).start();

        for (int tick = 1; tick <= 60; tick++) {
            long seen = plain.simulation().eventCount();

            assertThat(plain.step(1).hash())
                    .as("tick %d", tick)
                    .isEqualTo(twins.step(1).hash());
            assertThat(plain.simulation().events(seen, 1000))
                    .isEqualTo(twins.simulation().events(seen, 1000));
        }
        assertThat(plain.pool("shots")).isEqualTo(twins.pool("shots"));
        assertThat(plain.notes()).isEmpty();
    }

    private static WorldBuilder juggling(long seed, String pool) {
        return aWorld().with("tickRate: 10, bounds: { minX: -220, maxY: 220 }, seed: " + seed)
                .file("juggler.js", Resources.text(TwinPropertyTest.class, "juggler.js"))
                .type("Juggler", "script: juggler.js")
                .type("Wall", "collider: { shape: box, halfExtents: [2, 50, 9], channel: wall }")
                .pool("shots", "type: Shot, " + pool)
                .actor("type: Wall")
                .actor("type: Juggler");
    }
}
