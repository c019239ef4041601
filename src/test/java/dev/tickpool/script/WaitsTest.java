package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

@WorldTest
class WaitsTest {
    private final WorldBuilder world = aWorld().with("tickRate: 10").importing("""
            import { all, any, until } from "tickpool/patterns";
            function* beat(name, wait, times = Infinity) {
              for (let i = 0; i < times; i++) { yield wait; note(name); }
              return name;
            }""");

    @Test
    void untilTestsAtOnceAndThenEachTickAndGivesTheValue() {
        var run = world.directedBy("""
                        note(yield* until(() => "now"));
                        note(yield* until(() => world.tick >= 3 && "later"));""").run(5);

        assertThat(run.timedNotes()).containsExactly("now@0", "later@3");
    }

    @Test
    void allInterleavesByDueTimeAndGivesEveryResult() {
        var run = world.directedBy(
                        "note(yield* all(beat('a', 0.15, 2), beat('b', 0.12, 2), () => beat('c', 0, 1), 0.5));")
                .run(9);

        assertThat(run.timedNotes()).containsExactly("c@1", "b@2", "a@2", "b@3", "a@3", "a,b,c,@5");
    }

    @Test
    void anyGivesTheFirstToEndAndDropsTheRest() {
        var run = world.directedBy("note(yield* any(beat('a', 0.1), until(() => world.tick === 2), 0.3));")
                .run(9);

        assertThat(run.timedNotes()).containsExactly("a@1", "a@2", "1@2");
    }

    @Test
    void waitsSideBySideDoNotDriftEvenWhenNested() {
        var run = world.directedBy("""
                        function* count(name, wait) { for (;;) { yield wait; world.metrics.add(name); } }
                        yield* all(count("hundredths", 0.01), any(count("sevenths", 1 / 7), count("ticks")));""").run(100);

        assertThat(run.metric("hundredths")).isEqualTo(1000);
        assertThat(run.metric("sevenths")).isEqualTo(70);
        assertThat(run.metric("ticks")).isEqualTo(100);
    }

    @Test
    void theNextWaitCountsFromTheDueTimeOfTheLast() {
        var run = world.directedBy("""
                        yield 0.03;
                        yield* all(0.02, 0.08);
                        note("all");
                        yield* any(0.09, 5);
                        note("any");""").run(9);

        assertThat(run.timedNotes()).containsExactly("all@2", "any@2");
    }

    @Test
    void cancellingTheCoroutineDropsAllThatItWaitsFor() {
        var run = world.directedBy("""
                        const both = this.start(all(beat("a", 0.1), beat("b", 0.1)));
                        yield 0.15;
                        both.cancel();""").run(9);

        assertThat(run.timedNotes()).containsExactly("a@1", "b@1");
    }

    @Test
    void noStrandRunsOnAfterAnotherHasEndedTheActorsLife() {
        var run = world.directedBy("""
                        const self = this;
                        function* die() { yield 0.2; self.release(); }
                        yield* all(die(), beat("a", 0.1));""").run(9);

        assertThat(run.timedNotes()).containsExactly("a@1");
    }

    @Test
    void aBareConditionIsAnErrorThatPointsToUntil() {
        var error = world.directedBy("yield* any(() => true);").failure();

        assertThat(error.reason()).contains("until(");
    }
}
