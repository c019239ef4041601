package dev.tickpool.engine;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A life at a scale of 1/k does in k·n ticks what one at a scale of 1 does in n. */
@WorldTest
class TimeScalePropertyTest {
    private static final int TICKS = 60;

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSlowedLifeDoesTheSameInMoreTicks(int seed) {
        int k = 2 + seed;

        assertThat(story(seed, k)).hasSizeGreaterThan(10).isEqualTo(story(seed, 1));
    }

    /** What a random life does, with each tick counted as the one of scale 1 that it is a part of. */
    private static List<String> story(int seed, int k) {
        var random = new SplittableRandom(seed);
        Object[] waits = random.ints(6, 5, 150).mapToObj(ms -> ms / 1000.0).toArray();
        String members = """
                onSpawnFromPool() {
                  world.setTimeScale(this, 1 / K);
                  this.say = (what) => note(what, Math.ceil(world.tick / K));
                  this.every(%s, () => this.say("every"));
                  this.start(function* () { for (;;) { yield %s; this.say("loop"); } });
                  const strand = function* (self, wait) { for (;;) { yield wait; self.say(wait); } };
                  this.start(all(strand(this, %s), strand(this, %s)));
                  this.after(%s, () => this.say("after"));
                  this.lifeSpan = 0.8 + %s;
                }
                onReturnToPool(cause) { this.say(cause); }""".formatted(waits).replace("K", Integer.toString(k));
        String steering = "speed: %s, acceleration: %s, turnRate: %s"
                .formatted(random.nextInt(100), random.nextInt(100), random.nextInt(-90, 90));
        return aWorld().importing("import { all } from 'tickpool/patterns';")
                .scripted("It", members)
                .type("Steered", steering)
                .type("Straight", "speed: " + random.nextInt(100))
                .actor("type: It")
                .directedBy("""
                        const [steered, straight] = [world.spawn("Steered"), world.spawn("Straight")];
                        for (const each of [steered, straight]) world.setTimeScale(each, 1 / %s);
                        yield %<s;
                        note(steered.speed, steered.angle, straight.x);""".formatted(k))
                .run(k * TICKS)
                .notes();
    }
}
