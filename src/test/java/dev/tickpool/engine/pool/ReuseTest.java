package dev.tickpool.engine.pool;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 3.4: which idle actor a spawn takes. */
@WorldTest
class ReuseTest {
    @ParameterizedTest
    @ValueSource(strings = {"lifo", "fifo", "lowestIndex"})
    void aFreshPoolHandsOutItsSlotsInOrderAndGrowthFollowsOn(String reuse) {
        var world = aWorld().type("Shot")
                .pool("shots", "type: Shot, size: 3, reuse: " + reuse)
                .start();

        assertThat(take(world, 5)).extracting(ActorReport::poolIndex).containsExactly(0, 1, 2, 3, 4);
    }

    @ParameterizedTest
    @CsvSource({"'', 2013", "'reuse: lifo', 2013", "'reuse: fifo', 3102", "'reuse: lowestIndex', 0123"})
    void thePolicyPicksAmongTheIdle(String reuse, String slots) {
        var world = aWorld().type("Shot")
                .pool("shots", "type: Shot, size: 4, " + reuse)
                .start();
        var taken = take(world, 3);

        IntStream.of(1, 0, 2).forEach(slot -> world.release(taken.get(slot)));

        assertThat(take(world, 4))
                .extracting(shot -> Integer.toString(shot.poolIndex()))
                .containsExactly(slots.split(""));
    }

    @Test
    void anActorKeepsItsPoolIndexForGood() {
        var world = aWorld().scripted("Shot", "")
                .pool("shots", "type: Shot, size: 2")
                .directedBy("""
                        world.spawn("Shot");
                        const second = world.spawn("Shot");
                        second.release();
                        note(second.poolIndex);
                        note(world.spawn("Shot") === second, second.poolIndex);""")
                .start();

        assertThat(world.notes()).containsExactly("1", "true 1");
    }

    private static List<ActorReport> take(TestWorld world, int count) {
        return Stream.generate(() -> world.spawnFrom("shots")).limit(count).toList();
    }
}
