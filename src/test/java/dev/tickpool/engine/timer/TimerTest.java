package dev.tickpool.engine.timer;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules 4.2 to 4.4, for timers. */
@WorldTest
class TimerTest {
    private final WorldBuilder tenHertz = aWorld().with("tickRate: 10");

    @ParameterizedTest
    @CsvSource({"0, 3", "0.05, 3", "0.1, 3", "0.101, 4", "0.3, 5"})
    void aTimerFiresOnceInTheFirstLaterTickThatIsNotEarly(double delay, int tick) {
        var world = tenHertz.scripted(
                        "Bomb",
                        "onTick() { if (world.tick === 2) this.after(%s, () => note('bang')); }".formatted(delay))
                .actor("type: Bomb")
                .run(10);

        assertThat(world.timedNotes()).containsExactly("bang@" + tick);
    }

    @Test
    void aTimerSetInsideATimerCountsFromTheTicksTime() {
        var world = tenHertz.directedBy("""
                        this.after(0.01, () => {
                          this.after(0.01, () => note("soon"));
                          this.after(0.15, () => note("later"));
                        });""").run(5);

        assertThat(world.timedNotes()).containsExactly("soon@2", "later@3");
    }

    @Test
    void timersFireByDueTimeAndThenInTheOrderSetWhoeverOwnsThem() {
        var world = tenHertz.type("Rock")
                .actor("type: Rock, name: rock")
                .directedBy("""
                        this.after(0.09, () => note("third"));
                        this.after(0.05, () => note("first"));
                        world.find("rock").after(0.05, () => note("second"));""")
                .run(1);

        assertThat(world.notes()).containsExactly("first", "second", "third");
    }

    @Test
    void aRepeatingTimerKeepsItsFirstPlace() {
        var world = tenHertz.directedBy("""
                        this.every(0.1, () => note("every"));
                        this.after(0.3, () => note("after"));""").run(3);

        assertThat(world.notesOf(3)).containsExactly("every", "after");
    }

    @Test
    void aRepeatingTimerCatchesUpWithoutDrift() {
        var world = aWorld().directedBy("this.every(0.01, () => world.metrics.add('fired'));")
                .start();

        for (int tick = 1; tick <= 120; tick++) {
            int due = tick * 100 / 60;
            assertThat(world.step(1).metric("fired")).as("tick %d", tick).isEqualTo(due);
        }
    }

    @Test
    void catchingUpTakesTurnsWithOtherTimers() {
        var world = tenHertz.directedBy("""
                        this.every(0.03, () => note("a"));
                        this.every(0.045, () => note("b"));""").run(1);

        assertThat(world.notes()).containsExactly("a", "b", "a", "a", "b");
    }

    @Test
    void aPeriodOfZeroIsAnError() {
        var error = aWorld().directedBy("this.every(0, () => {});").failure();

        assertThat(error.reason()).contains("above 0");
    }

    @Test
    void aCancelledTimerDoesNotFireEvenIfItIsDueInThisTick() {
        var world = tenHertz.directedBy("""
                        this.after(0.05, () => { doomed.cancel(); note("cancelled"); });
                        const doomed = this.after(0.05, () => note("fired"));""").run(2);

        assertThat(world.notes()).containsExactly("cancelled");
    }

    @Test
    void aRepeatingTimerCanCancelItselfWhileCatchingUp() {
        var world = tenHertz.directedBy("""
                        let fired = 0;
                        const timer = this.every(0.01, () => { note(++fired); if (fired === 2) timer.cancel(); });""").run(3);

        assertThat(world.notes()).containsExactly("1", "2");
    }

    @Test
    void cancellingASpentTimerLeavesLaterOnesAlone() {
        var world = tenHertz.directedBy("""
                        const spent = this.after(0.1, () => {});
                        yield 0.2;
                        for (let i = 0; i < 3; i++) this.after(0.1, () => note(i));
                        spent.cancel();
                        spent.cancel();""").run(3);

        assertThat(world.notes()).containsExactly("0", "1", "2");
    }

    @Test
    void aReturnStopsATimerThatIsCatchingUp() {
        var world = tenHertz.directedBy("this.every(0.01, () => { note('fired'); this.release(); });")
                .run(2);

        assertThat(world.notes()).containsExactly("fired");
    }

    @Test
    void timersRunWhileTheTickFunctionIsDisabled() {
        var world = tenHertz.directedBy("this.tick.enabled = false; this.after(0.2, () => note('fired'));")
                .run(2);

        assertThat(world.timedNotes()).containsExactly("fired@2");
    }
}
