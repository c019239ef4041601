package dev.tickpool.engine;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 6.2: what the hash covers, and what it leaves out. */
@WorldTest
class HashTest {
    private static String hashAfter(String statements) {
        return aWorld().type("Rock", "fields: { hp: 1 }")
                .type("Ship", "fields: { hp: 1 }")
                .directedBy("const it = world.spawn('Rock'); " + statements)
                .start()
                .hash();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "it.x = 1e-300",
                "it.y = 1",
                "it.z = 1",
                "it.vx = 1",
                "it.vy = 1",
                "it.vz = 1",
                "it.angle = 1",
                "this.x = 1",
                "this.vz = 1",
                "this.angle = 1",
                "it.release(); world.spawn('Rock')",
                "world.metrics.add('score')",
                "Math.random()"
            })
    void itCoversIdsMotionMetricsAndTheRandomGenerator(String change) {
        assertThat(hashAfter(change)).isNotEqualTo(hashAfter(""));
    }

    @Test
    void itCoversTheTickAndTheType() {
        var world = aWorld().start();

        assertThat(world.hash()).isNotEqualTo(world.step(1).hash());
        assertThat(hashAfter("world.spawn('Rock')")).isNotEqualTo(hashAfter("world.spawn('Ship')"));
    }

    @Test
    void itCoversTheNamesAndValuesOfMetricsButNotTheOrderInWhichTheyWereSet() {
        String set = "world.metrics.set('%s', %d); world.metrics.set('%s', %d);";

        assertThat(hashAfter(set.formatted("a", 1, "b", 2)))
                .isEqualTo(hashAfter(set.formatted("b", 2, "a", 1)))
                .isNotEqualTo(hashAfter(set.formatted("a", 2, "b", 1)))
                .isNotEqualTo(hashAfter(set.formatted("a", 1, "c", 2)));
    }

    @Test
    void aReadAfterEveryTickSeesPoolsThatGrowAndLeaveThePlane() {
        var builder = aWorld().type("Rock")
                .type("Shot")
                .directedBy("for (let n = 0; ; n++) { world.spawn('Shot', { vx: n, vz: n > 20 ? 1 : 0 }); yield; }");
        var watched = builder.start();
        for (int tick = 0; tick < 40; tick++) {
            assertThat(watched.hash()).isNotEqualTo(watched.step(1).hash());
        }

        assertThat(watched.hash()).isEqualTo(builder.run(40).hash());
    }

    @Test
    void aTypeThatIsBackInThePlaneHashesAsOneThatNeverLeftIt() {
        assertThat(hashAfter("it.z = 1; it.vz = 2; it.z = 0; it.vz = -0")).isEqualTo(hashAfter(""));
    }

    @Test
    void itLeavesOutSlotsAndPoolSizes() {
        var hashes = Stream.of("size: 0", "size: 50, whenEmpty: fail, reuse: fifo", "size: 5, reuse: lowestIndex")
                .map(pool -> aWorld().type("Shot")
                        .pool("shots", "type: Shot, " + pool)
                        .directedBy("for (;;) { world.spawn('Shot', { vx: 9, lifeSpan: Math.random() / 2 }); yield; }")
                        .run(100)
                        .hash());

        assertThat(hashes.distinct()).hasSize(1);
    }

    @Test
    void aScriptThatDoesNothingChangesNoMotion() {
        String keys = "type: Shot, x: 0.1, angle: 33, speed: 7.7";

        assertThat(aWorld().scripted("Shot", "onTick() {}").actor(keys).run(100).hash())
                .isEqualTo(aWorld().type("Shot").actor(keys).run(100).hash());
    }
}
