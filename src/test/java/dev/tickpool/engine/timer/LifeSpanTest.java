package dev.tickpool.engine.timer;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

/** Rules 4.1 to 4.3 and 4.6, for life spans. */
@WorldTest
class LifeSpanTest {
    private final WorldBuilder sparks = aWorld().with("tickRate: 10")
            .scripted("Spark", "lifeSpan: 0.3", "onReturnToPool(cause) { note(this.label ?? this.id, cause); }")
            .pool("plain", "type: Spark");

    @Test
    void theSpawnComesBeforeThePoolAndThePoolBeforeTheType() {
        var world = sparks.pool("brief", "type: Spark, lifeSpan: 0.2")
                .actor("pool: plain")
                .actor("pool: brief")
                .actor("pool: brief, lifeSpan: 0.1")
                .run(5);

        assertThat(world.timedNotes()).containsExactly("3 lifeSpan@1", "2 lifeSpan@2", "1 lifeSpan@3");
    }

    @Test
    void zeroOrNoneMeansForEver() {
        var world = sparks.type("Rock")
                .pool("lasting", "type: Spark, lifeSpan: 0")
                .actor("pool: plain, lifeSpan: 0")
                .actor("pool: lasting")
                .actor("type: Rock")
                .directedBy("world.pool('plain').spawn().lifeSpan = 0;")
                .run(100);

        assertThat(world.simulation().active()).isEqualTo(5);
    }

    @Test
    void settingItAgainRestartsIt() {
        var world = sparks.actor("pool: plain, name: spark")
                .directedBy("yield 0.2; world.find('spark').lifeSpan = 0.3;")
                .run(10);

        assertThat(world.timedNotes()).containsExactly("1 lifeSpan@5");
    }

    @Test
    void itReadsAsLastSetAndDoesNotCountDown() {
        var world = sparks.directedBy("""
                        const spark = world.pool("plain").spawn();
                        yield 0.2;
                        note(spark.lifeSpan);
                        spark.lifeSpan = 7.25;
                        yield 0.2;
                        note(spark.lifeSpan);""").run(4);

        assertThat(world.notes()).containsExactly("0.3", "7.25");
    }

    @Test
    void itEndsInTheFirstLaterTickThatIsNotEarly() {
        var world = sparks.scripted("Gun", """
                        onTick() {
                          if (world.tick > 1) return;
                          for (const lifeSpan of [0.001, 0.1, 0.101]) world.pool("plain").spawn({ lifeSpan });
                        }""").actor("type: Gun").run(5);

        assertThat(world.timedNotes()).containsExactly("2 lifeSpan@2", "3 lifeSpan@2", "4 lifeSpan@3");
    }

    @Test
    void lifeSpansEndByDueTimeAndThenInSpawnOrder() {
        var world = sparks.directedBy("""
                        const [a, b, c] = [0.5, 0.09, 0.05].map((lifeSpan) => world.pool("plain").spawn({ lifeSpan }));
                        [a.label, b.label, c.label] = "abc";
                        a.lifeSpan = 0.09;""").run(1);

        assertThat(world.notes()).containsExactly("c lifeSpan", "a lifeSpan", "b lifeSpan");
    }

    @Test
    void aLifeSpanRestartedByAnEarlierReturnOfTheSameTickDoesNotEnd() {
        var world = sparks.scripted(
                        "Donor", "lifeSpan: 0.3", "onReturnToPool() { world.find('spark').lifeSpan = 0.2; }")
                .actor("type: Donor")
                .actor("pool: plain, name: spark")
                .run(10);

        assertThat(world.timedNotes()).containsExactly("2 lifeSpan@5");
    }

    @Test
    void aTimerThatTiesWithTheLifeSpanIsLost() {
        var world = sparks.directedBy("world.pool('plain').spawn().after(0.3, () => note('timer'));")
                .run(5);

        assertThat(world.notes()).containsExactly("2 lifeSpan");
    }

    @Test
    void whatIsDueEarlierRunsFirstInOrderAndAsOftenAsItIsDue() {
        var world = sparks.component("Spark", "fuse", "", "onSpawnFromPool() { this.after(0.05, () => note('part')); }")
                .directedBy("""
                        const spark = world.pool("plain").spawn({ lifeSpan: 0.09 });
                        spark.after(0.095, () => note("late"));
                        spark.every(0.03, () => note("every"));
                        spark.start(function* () { for (;;) { yield 0.04; note("wait"); } });""")
                .run(2);

        assertThat(world.timedNotes())
                .containsExactly("every@1", "wait@1", "part@1", "every@1", "wait@1", "2 lifeSpan@1");
    }

    @Test
    void theTimersOfOtherActorsAndOfAttachedOnesDoNotMove() {
        var world = sparks.directedBy("""
                        const spark = world.pool("plain").spawn({ lifeSpan: 0.09 });
                        world.pool("plain").spawn({ attachTo: spark }).after(0.01, () => note("child"));
                        this.after(0.01, () => note("other"));
                        spark.after(0.05, () => note("own"));""").run(1);

        assertThat(world.notes()).containsExactly("own", "2 lifeSpan", "3 parentReturned", "other");
    }

    @Test
    void aTimerThatReturnsTheActorIsTheLast() {
        var world = sparks.directedBy("""
                        const spark = world.pool("plain").spawn({ lifeSpan: 0.09 });
                        spark.after(0.01, () => spark.release());
                        spark.after(0.02, () => note("lost"));""").run(1);

        assertThat(world.notes()).containsExactly("2 released");
        assertThat(world.pool("plain").returned()).isOne();
    }

    @Test
    void onceTheLifeSpanIsAssignedTheOtherTimersTakeTheirUsualTurn() {
        var world = sparks.directedBy("""
                        const spark = world.pool("plain").spawn({ lifeSpan: 0.09 });
                        world.pool("plain").spawn({ lifeSpan: 0.1 });
                        spark.after(0.02, () => { note("renew"); spark.lifeSpan = 0.2; });
                        spark.after(0.03, () => note("own"));
                        this.after(0.01, () => note("before"));
                        this.after(0.04, () => note("after"));""").run(4);

        assertThat(world.timedNotes())
                .containsExactly("renew@1", "3 lifeSpan@1", "before@1", "own@1", "after@1", "2 lifeSpan@3");
    }
}
