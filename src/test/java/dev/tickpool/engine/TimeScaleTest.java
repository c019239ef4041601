package dev.tickpool.engine;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules 1.5 to 1.7, with ticks of 0.1 s. */
@WorldTest
class TimeScaleTest {
    private static final String WAITS = "import { any } from 'tickpool/patterns';";

    private static WorldBuilder world() {
        return aWorld().with("tickRate: 10").importing(WAITS);
    }

    /** Spawns {@code it}, and then runs the statements in the world's own time. */
    private static WorldBuilder directing(String keys, String members, String statements) {
        return world().scripted("It", keys, members)
                .directedBy(
                        "const it = world.spawn('It'); const scale = (s) => world.setTimeScale(it, s);" + statements);
    }

    @Test
    void eachActorOfATypeGetsItsOwnDtAndSoDoItsComponents() {
        var world = directing("", "onTick(dt) { note(dt); }", "scale(0.5); world.spawn('It');")
                .component("It", "part", "", "onTick(dt) { note('part', dt); }")
                .run(2);

        assertThat(world.notesOf(2)).containsExactly("0.05", "0.1", "part 0.05", "part 0.1");
    }

    @Test
    void dtFollowsEachChangeAndAFrozenActorDoesNotTick() {
        var world = directing(
                        "", "onTick(dt) { note(dt); }", "yield 0.2; scale(3); yield; scale(0); yield 0.2; scale(1);")
                .run(7);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.1@2", "0.3@3", "0.1@6", "0.1@7");
    }

    @Test
    void anIntervalIsInOwnTimeAndKeepsWhatIsLeftOfIt() {
        var world = directing("tick: { interval: 0.4 }", "onTick(dt) { note(dt); }", "yield 0.3; scale(0.5);")
                .run(15);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.4@7", "0.4@15");
    }

    @Test
    void aChangeInATickLeavesThatTicksDtButNotItsMove() {
        var world = world().scripted("A", "onTick() { world.setTimeScale(world.find('b'), 0); }")
                .scripted("B", "speed: 10, tick: { group: postPhysics }", "onTick(dt) { note(dt, this.x); }")
                .actor("type: A")
                .actor("type: B, name: b")
                .run(3);

        assertThat(world.timedNotes()).containsExactly("0.1 0@1");
    }

    @Test
    void aLifeThatIsScaledAsItIsSpawnedHasThatScaleInItsFirstRun() {
        var world = world().scripted("A", """
                        onTick() {
                          for (const scale of [0, 0.5]) world.setTimeScale(world.spawn("B"), scale);
                        }""")
                .scripted("B", "tick: { group: postPhysics }", "onTick(dt) { note(dt); }")
                .actor("type: A")
                .run(1);

        assertThat(world.notes()).containsExactly("0.05");
    }

    @Test
    void aTimerAndALifeSpanKeepTheOwnTimeThatTheyHaveLeft() {
        var world = directing("lifeSpan: 0.6", "onReturnToPool(cause) { note(cause); }", """
                        const timer = it.after(0.5, () => note("timer"));
                        yield 0.2; scale(0.5);
                        yield 0.2; scale(0);
                        yield 1; note(timer.timeLeft()); scale(0.25);""")
                .run(40);

        assertThat(world.timedNotes()).containsExactly("0.2@14", "timer@22", "lifeSpan@26");
    }

    @Test
    void aPausedTimerKeepsItsOwnTimeThroughAChange() {
        var world = directing("", "", """
                        const timer = it.after(0.4, () => note("timer"));
                        scale(0.5);
                        yield 0.2; timer.pause(); scale(3);
                        yield 0.5; note(timer.timeLeft()); timer.resume();""").run(12);

        assertThat(world.timedNotes()).containsExactly("0.3@7", "timer@8");
    }

    @Test
    void timersOfDifferentScalesFireInTheOrderOfTheWorldsTime() {
        var world = directing("lifeSpan: 0.35", "", """
                        scale(4);
                        it.every(0.1, () => note("fast"));
                        setTimeout(() => note("world", Date.now()), 110);
                        this.after(0.09, () => note("plain"));""").run(2);

        assertThat(world.timedNotes()).containsExactly("fast@1", "fast@1", "fast@1", "plain@1", "world 200@2");
    }

    @Test
    void aFrozenLifeFinishesWhatIsDueInThisTickAndThenNotEvenAWaitOfZero() {
        var world = directing("", "", """
                        it.every(0.05, () => { note("every"); scale(0); });
                        yield 0.2;
                        it.after(0, () => note("after"));
                        it.start(function* () { yield; note("yield"); });
                        yield 0.3; scale(0.01);""").run(8);

        assertThat(world.timedNotes()).containsExactly("every@1", "every@1", "after@6", "yield@6");
    }

    @Test
    void waitsSideBySideKeepOwnTimeWhileABareYieldIsStillOneTick() {
        var world = directing("", "", """
                        scale(0.5);
                        function* ticks() { for (;;) { yield; note("tick"); } }
                        function* wait() { yield 0.2; note("wait"); }
                        it.start(any(ticks, ticks, wait));
                        yield 0.2; scale(0);
                        yield 0.2; scale(1);""").run(8);

        // In tick 2 the director's wait was set first, and the others are still due.
        assertThat(world.timedNotes())
                .containsExactly("tick@1", "tick@1", "tick@2", "tick@2", "tick@5", "tick@5", "wait@5");
    }

    @Test
    void aFrozenActorIsStillHit() {
        var world = directing(
                        "speed: 100, collider: { shape: sphere, radius: 1, channel: it }",
                        "onHit(other, hit) { note(hit.x); }",
                        "scale(0); world.setTimeScale(world.spawn('Shot', { x: -9.5 }), 0.25);")
                .type("Shot", "speed: 100, collider: { shape: sphere, radius: 1, channel: shot, hits: [it] }")
                .run(9);

        assertThat(world.timedNotes()).containsExactly("0@3");
    }

    @Test
    void anAttachedActorIsCarriedAtItsParentsScaleAndDriftsAtItsOwn() {
        var world = directing("speed: 10", "", """
                        const [plain, frozen] = [1, 0].map(() => world.spawn("Child", { attachTo: it, vy: 10 }));
                        scale(0.5);
                        world.setTimeScale(frozen, 0);
                        yield 0.2;
                        note(plain.x, plain.y, frozen.x, frozen.y);""").type("Child").run(2);

        assertThat(world.notes()).containsExactly("1 2 1 0");
    }

    @Test
    void theNextLifeInASlotStartsAtOneAndAnEndedLifeIgnoresAChange() {
        var world = directing("speed: 10, lifeSpan: 0.3", "onReturnToPool(cause) { note(cause); }", """
                        scale(0.5);
                        yield;
                        it.release();
                        scale(0);
                        note(world.timeScale(it), world.spawn("It") === it, world.timeScale(it));
                        yield;
                        note(it.x);""")
                .run(9);

        assertThat(world.timedNotes()).containsExactly("released@1", "0.5 true 1@1", "1@2", "lifeSpan@4");
    }

    @Test
    void aScaleCountsInTheHashOnlyWhileItIsNotOne() {
        String plain = directing("", "", "").run(2).hash();

        assertThat(directing("", "", "scale(0.5);").run(2).hash())
                .isNotEqualTo(plain)
                .isNotEqualTo(directing("", "", "scale(0.25);").run(2).hash());
        assertThat(directing("", "", "scale(0.5); yield; scale(1);").run(2).hash())
                .isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource({
        "-1, from 0 to 1000",
        "NaN, from 0 to 1000",
        "Infinity, from 0 to 1000",
        "1001, from 0 to 1000",
        "[], a number"
    })
    void aBadScaleIsRefusedAndChangesNothing(String scale, String wanted) {
        var world = directing(
                        "", "", "try { scale(" + scale + "); } catch (e) { note(e.message, world.timeScale(it)); }")
                .run(1);

        assertThat(world.notes())
                .singleElement()
                .asString()
                .contains("a time scale must be " + wanted)
                .endsWith(" 1");
    }
}
