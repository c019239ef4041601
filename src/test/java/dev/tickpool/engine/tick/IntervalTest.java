package dev.tickpool.engine.tick;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

/** Rule 2.8. Each run notes its {@code dt}. */
@WorldTest
class IntervalTest {
    private static WorldBuilder aRadarEvery(double seconds) {
        return aWorld().with("tickRate: 10")
                .scripted("Radar", "tick: { interval: " + seconds + " }", "onTick(dt) { note(dt); }")
                .actor("type: Radar, name: radar");
    }

    @Test
    void theFirstRunIsAtOnceAndLaterOnesFallDueWithoutDrift() {
        var world = aRadarEvery(0.25).run(11);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.3@4", "0.2@6", "0.3@9", "0.2@11");
    }

    @Test
    void anIntervalShorterThanATickRunsOnceATick() {
        var world = aRadarEvery(0.01).run(3);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.1@2", "0.1@3");
    }

    @Test
    void eachActorCountsFromItsOwnFirstRun() {
        var world = aRadarEvery(0.3).directedBy("yield; world.spawn('Radar');").run(5);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.1@2", "0.3@4", "0.3@5");
    }

    @Test
    void reEnablingStartsAfresh() {
        var world = aRadarEvery(0.5).directedBy("""
                        const { tick } = world.find("radar");
                        yield 0.1;
                        tick.enabled = false;
                        yield 0.1;
                        tick.enabled = true;""").run(8);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.1@3", "0.5@8");
    }

    @Test
    void enablingWhatIsEnabledChangesNothing() {
        var world = aRadarEvery(0.5)
                .directedBy("yield 0.2; world.find('radar').tick.enabled = true;")
                .run(6);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.5@6");
    }

    @Test
    void aChangedIntervalCountsFromTheLastRun() {
        var world = aRadarEvery(1)
                .directedBy("yield 0.3; world.find('radar').tick.interval = 0.4;")
                .run(9);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.4@5", "0.4@9");
    }

    @Test
    void aShortenedIntervalOwesNoMissedRuns() {
        var world = aRadarEvery(5)
                .directedBy("yield 0.6; world.find('radar').tick.interval = 0.2;")
                .run(11);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.6@7", "0.2@9", "0.2@11");
    }

    @Test
    void anIntervalGivenToWhatRanEveryTickCountsFromThatRun() {
        var world = aRadarEvery(0)
                .directedBy("yield 0.2; world.find('radar').tick.interval = 0.3;")
                .run(8);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.1@2", "0.3@5", "0.3@8");
    }

    @Test
    void droppingTheIntervalGivesTheTimeSinceTheLastRunOnce() {
        var world = aRadarEvery(5)
                .directedBy("yield 0.3; world.find('radar').tick.interval = 0;")
                .run(5);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.3@4", "0.1@5");
    }

    @Test
    void aNewLifeStartsAfresh() {
        var world = aRadarEvery(5)
                .directedBy("yield 0.2; world.find('radar').release(); world.spawn('Radar');")
                .run(5);

        assertThat(world.timedNotes()).containsExactly("0.1@1", "0.1@3");
    }
}
