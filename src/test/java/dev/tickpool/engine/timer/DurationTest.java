package dev.tickpool.engine.timer;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 1.2: durations are whole numbers of a small unit. */
@WorldTest
class DurationTest {
    @Test
    void everyFractionOfASecondUpToSixteenthsIsExact() {
        var world = aWorld().with("tickRate: 1")
                .directedBy("for (let n = 1; n <= 16; n++) this.every(1 / n, () => world.metrics.add('every' + n));")
                .run(50);

        for (int n = 1; n <= 16; n++) {
            assertThat(world.metric("every" + n)).as("1/%d s", n).isEqualTo(50 * n);
        }
    }

    @Test
    void whatIsDueExactlyNowHappensNow() {
        var world = aWorld().with("tickRate: 1000")
                .directedBy("for (let ms = 1; ms <= 300; ms++) this.after(ms / 1000, () => note(world.tick - ms));")
                .run(300);

        assertThat(world.notes()).hasSize(300).containsOnly("0");
    }

    @Test
    void aDurationIsRoundedToTheNearestUnit() {
        var world = aWorld().with("tickRate: 1").directedBy("""
                        this.after(1 + 0.4 / 18018000, () => note("down"));
                        this.after(1 + 0.6 / 18018000, () => note("up"));""").run(2);

        assertThat(world.timedNotes()).containsExactly("down@1", "up@2");
    }

    @Test
    void aDurationAboveZeroIsAtLeastOneUnit() {
        var world = aWorld().type("Spark").directedBy("""
                        world.spawn("Spark", { lifeSpan: 1e-30 });
                        this.after(1e-30, () => note("tiny"));
                        this.after(0, () => note("zero"));""").run(1);

        assertThat(world.notes()).containsExactly("zero", "tiny");
        assertThat(world.pool("Spark").returned()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2 ** 33 / 60", "1e12", "1e300", "Infinity"})
    void aHugeDurationNeverComesDue(String seconds) {
        var world = aWorld().directedBy("""
                        const never = %s;
                        this.lifeSpan = never;
                        this.after(never, () => note("after"));
                        this.every(never, () => note("every"));
                        yield never;
                        note("yield");""".formatted(seconds)).run(5);

        assertThat(world.notes()).isEmpty();
        assertThat(world.simulation().active()).isOne();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "this.after(BAD, () => {})",
                "this.every(BAD, () => {})",
                "yield BAD",
                "this.lifeSpan = BAD",
                "this.tick.interval = BAD",
                "world.spawn('Spark', { lifeSpan: BAD })"
            })
    void aNegativeDurationOrNaNIsAnError(String statement) {
        for (String bad : List.of("-1", "NaN")) {
            var error = aWorld().type("Spark")
                    .directedBy(statement.replace("BAD", bad))
                    .failure();

            assertThat(error.reason()).containsAnyOf(bad, "negative");
        }
    }
}
