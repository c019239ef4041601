package dev.tickpool.engine.timer;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 4.5. */
@WorldTest
class CoroutineTest {
    private final WorldBuilder tenHertz = aWorld().with("tickRate: 10");

    @Test
    void aCoroutineRunsAtOnceUpToItsFirstYield() {
        var world = tenHertz.directedBy("""
                        this.start(function* () { note("begun"); yield 0.2; note("resumed"); });
                        note("started");""").run(5);

        assertThat(world.timedNotes()).containsExactly("begun@0", "started@0", "resumed@2");
    }

    @Test
    void startTakesAGeneratorOrAGeneratorFunction() {
        var world = tenHertz.directedBy("""
                        function* say(word = "function") { yield; note(word); }
                        this.start(say("generator"));
                        this.start(say);""").run(1);

        assertThat(world.notes()).containsExactly("generator", "function");
    }

    @Test
    void yieldStarWaitsForAnotherGeneratorAndGivesItsResult() {
        var world = tenHertz.directedBy("""
                        function* charge() { yield 0.1; yield 0.2; return "full"; }
                        note(yield* charge());""").run(5);

        assertThat(world.timedNotes()).containsExactly("full@3");
    }

    @Test
    void waitsAddUpWithoutDrift() {
        var world = tenHertz.directedBy("for (let i = 1; i <= 4; i++) { yield 0.15; note(i); }")
                .run(10);

        assertThat(world.timedNotes()).containsExactly("1@2", "2@3", "3@5", "4@6");
    }

    @Test
    void severalWaitsMayEndInOneTick() {
        var world = tenHertz.directedBy("for (let i = 1; i <= 3; i++) { yield 0.04; note(i); }")
                .run(2);

        assertThat(world.timedNotes()).containsExactly("1@1", "2@1", "3@2");
    }

    @Test
    void theFirstWaitEndsInALaterTickHoweverShortItIs() {
        var world = tenHertz.directedBy("""
                        yield 0.01;
                        this.start(function* () { yield 0.01; note("inner"); });""").run(3);

        assertThat(world.timedNotes()).containsExactly("inner@2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yield", "yield 0"})
    void aBareYieldIsDueExactlyAtTheNextTickAndTheNextWaitCountsFromThere(String wait) {
        var world = tenHertz.directedBy("""
                        this.after(0.199, () => note("just before"));
                        yield 0.01;
                        %s;
                        note("resumed");
                        yield 0.001;
                        note("next");""".formatted(wait)).run(5);

        assertThat(world.timedNotes()).containsExactly("just before@2", "resumed@2", "next@3");
    }

    @Test
    void eachYieldSetsANewTimerAndSoGoesBehindOlderOnes() {
        var world = tenHertz.directedBy("""
                        this.start(function* () { for (;;) { yield 0.1; note("coroutine"); } });
                        this.every(0.1, () => note("every"));""").run(2);

        assertThat(world.timedNotes()).containsExactly("coroutine@1", "every@1", "every@2", "coroutine@2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"running.cancel()", "this.release()"})
    void aCancelledCoroutineIsDroppedWithoutItsFinally(String ending) {
        var world = tenHertz.directedBy("""
                        const running = this.start(function* () {
                          try { for (;;) { yield 0.1; note("step"); } } finally { note("finally"); }
                        });
                        yield 0.15;
                        %s;""".formatted(ending)).run(5);

        assertThat(world.timedNotes()).containsExactly("step@1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"running.cancel()", "actor.release()"})
    void aCoroutineThatEndsItselfRunsOnlyToItsNextYield(String ending) {
        var world = tenHertz.directedBy("""
                        const actor = this;
                        const running = this.start(function* () { yield; %s; note("still"); yield; note("never"); });
                        """.formatted(ending)).run(5);

        assertThat(world.notes()).containsExactly("still");
    }

    @ParameterizedTest
    @ValueSource(strings = {"yield 'soon'", "yield (function* () {})()", "yield Promise.resolve()"})
    void yieldingAnythingButSecondsIsAnError(String statement) {
        assertThat(aWorld().directedBy(statement).failure().reason()).contains("yield");
    }
}
