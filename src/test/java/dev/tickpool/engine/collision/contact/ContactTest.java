package dev.tickpool.engine.collision.contact;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.report.Event;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

/** Rules 5.3 to 5.5: the order of hits and their ends. {@code a<b} is a's hit by b, and {@code a>b} its end. */
@WorldTest
class ContactTest {
    private static final String COLLIDER = "collider: { shape: sphere, radius: 1, channel: ball, hits: [ball] }";

    private static WorldBuilder ballsThatOnAHit(String act) {
        String members = """
                onSpawnFromPool() { this.label = this.name; }
                onHit(other) { note(`${this.label}<${other.label}`); %s }
                onHitEnd(other) { note(`${this.label}>${other.label}`); }
                onReturnToPool(cause) { note(`${this.label}:${cause}`); }""".formatted(act);
        return aWorld().with("tickRate: 1")
                .scripted("Ball", COLLIDER, members)
                .scripted("Shot", COLLIDER + ", returnOnHit: true", members);
    }

    private static WorldBuilder balls() {
        return ballsThatOnAHit("");
    }

    private static String story(TestWorld world, int tick) {
        return String.join(" ", world.notesOf(tick));
    }

    @Test
    void aLastingContactBeginsOnceAndEndsOnceLowerIdFirst() {
        var world = balls().actor("type: Ball, name: a, x: -3, vx: 1.5")
                .actor("type: Ball, name: b")
                .run(6);

        assertThat(world.timedNotes()).containsExactly("a<b@1", "b<a@1", "a>b@4", "b>a@4");
    }

    @Test
    void hooksSeePositionsAfterTheMove() {
        var world = ballsThatOnAHit("note(this.x, other.x);")
                .actor("type: Ball, name: a, x: -10, vx: 30")
                .actor("type: Ball, name: b, vx: 1")
                .run(1);

        assertThat(world.notes()).startsWith("a<b", "20 1", "b<a", "1 20");
    }

    @Test
    void hitsGoByTimeOfImpactAndPassThroughsEndAfterwardsByIds() {
        var world = balls().actor("type: Ball, name: far, x: 80")
                .actor("type: Ball, name: near, x: 40")
                .actor("type: Ball, name: s, vx: 100")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("near<s s<near far<s s<far far>s s>far near>s s>near");
    }

    @Test
    void hitsAtTheSameTimeGoByLowerIdAndThenHigher() {
        var world = balls().actor("type: Ball, name: a")
                .actor("type: Ball, name: b, x: 50")
                .actor("type: Ball, name: c, x: 50")
                .actor("type: Ball, name: d, x: 2")
                .actor("type: Ball, name: e, x: -2")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("a<d d<a a<e e<a b<c c<b");
    }

    @Test
    void aContactBrokenByAJumpEndsBeforeNewOnesEvenIfItBeginsAgain() {
        var world = balls().actor("type: Ball, name: a")
                .actor("type: Ball, name: b")
                .directedBy("yield; Object.assign(world.find('b'), { x: -10, vx: 10 });")
                .run(2);

        assertThat(story(world, 2)).isEqualTo("a>b b>a a<b b<a");
    }

    @Test
    void allContactsAreComputedBeforeAnyHookRuns() {
        var world = ballsThatOnAHit("world.find('d').x = 999; world.find('e').x = 0;")
                .actor("type: Ball, name: a")
                .actor("type: Ball, name: b")
                .actor("type: Ball, name: c, x: 50")
                .actor("type: Ball, name: d, x: 50")
                .actor("type: Ball, name: e, x: -50")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("a<b b<a c<d d<c");
    }

    @Test
    void theSecondSideIsHitEvenIfTheFirstWasJustReturnedAndOnlyThenHearsTheEnd() {
        var world = ballsThatOnAHit("if (this.name === 'a') this.release();")
                .actor("type: Ball, name: a")
                .actor("type: Ball, name: b")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("a<b a:released b<a b>a");
    }

    @Test
    void aSideThatWasJustReturnedGetsNoHit() {
        var world = ballsThatOnAHit("other.release();")
                .actor("type: Ball, name: a")
                .actor("type: Ball, name: b")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("a<b b:released a>b");
    }

    @Test
    void aReturnEndsItsContactsAfterTheDespawnListeners() {
        var world = balls().actor("type: Ball, name: a, x: -2")
                .actor("type: Ball, name: b")
                .actor("type: Ball, name: c, x: 2")
                .directedBy("""
                        world.pool("Ball").onDespawn(() => note("listener"));
                        yield 2;
                        world.find("b").release();
                        note("done");""")
                .run(3);

        assertThat(story(world, 2)).isEqualTo("b:released listener a>b c>b done");
        assertThat(story(world, 3)).isEmpty();
    }

    @Test
    void returnOnHitActsAfterBothHits() {
        var world = balls().actor("type: Shot, name: s")
                .actor("type: Ball, name: b")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("s<b b<s s:hit b>s");
    }

    @Test
    void ifBothReturnOnHitTheHigherIdHearsTheEndBeforeItsOwnReturn() {
        var world = balls().actor("type: Shot, name: a")
                .actor("type: Shot, name: b")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("a<b b<a a:hit b>a b:hit");
    }

    @Test
    void returnOnHitActsAfterAnEndThatTheHitsCaused() {
        var world = ballsThatOnAHit("if (this.name === 'b') this.release();")
                .actor("type: Shot, name: s")
                .actor("type: Ball, name: b")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("s<b b<s b:released s>b s:hit");
    }

    @Test
    void aShotThatReleasesItselfOnAHitIsNoDoubleReturn() {
        var world = ballsThatOnAHit("if (this.type === 'Shot') this.release();")
                .actor("type: Shot, name: s")
                .actor("type: Ball, name: b")
                .run(1);

        assertThat(world.notes()).contains("s:released").doesNotContain("s:hit");
        assertThat(world.pool("Shot").doubleReturns()).isZero();
    }

    @Test
    void returnOnHitSparesTheSlotsNextOccupant() {
        var world = ballsThatOnAHit("if (this.name === 'b') this.release();")
                .actor("type: Ball, name: b")
                .actor("type: Shot, name: s")
                .actor("type: Shot, name: t, x: 50")
                .actor("type: Shot, name: u, x: 50")
                .directedBy("""
                        world.pool("Shot").onDespawn((shot) => {
                          if (shot.label !== "t") return;
                          world.find("u").release();
                          for (const x of [100, 200, 300]) world.spawn("Shot", { x });
                        });""")
                .run(1);

        assertThat(world.pool("Shot").active()).isEqualTo(3);
    }

    @Test
    void oneBulletIsOneHit() {
        var world = balls().actor("type: Ball, name: far, x: 80")
                .actor("type: Ball, name: near, x: 40")
                .actor("type: Shot, name: s, vx: 100")
                .run(1);

        assertThat(story(world, 1)).isEqualTo("near<s s<near s:hit near>s");
    }

    @Test
    void turningCollisionsOffDropsTheRemainingHitsAndEndsContactsAtTheNextTest() {
        var world = ballsThatOnAHit("if (this.name === 'p') this.collisionEnabled = false;")
                .actor("type: Ball, name: a, x: 50")
                .actor("type: Ball, name: b, x: 70, vx: -10")
                .actor("type: Ball, name: p")
                .actor("type: Ball, name: q, x: 2")
                .actor("type: Ball, name: r, x: -2")
                .run(2);

        assertThat(story(world, 1)).isEqualTo("p<q q<p");
        assertThat(story(world, 2)).isEqualTo("p>q q>p a<b b<a");
    }

    @Test
    void aSlotsNextLifeCanBeHitAgainInTheSamePlace() {
        var world = balls().actor("type: Ball, name: a")
                .actor("type: Ball, name: old")
                .directedBy("yield; world.find('old').release(); world.spawn('Ball', { name: 'new' });")
                .run(2);

        assertThat(story(world, 2)).isEqualTo("a<new new<a");
    }

    /** Among few and small targets, a long one spans about as many cells as the whole grid has. */
    @Test
    void aLongTargetIsHitOnceWhateverItsLength() {
        for (int half = 20; half <= 120; half += 4) {
            var level = aWorld().type("Rock", "collider: { shape: box, halfExtents: [1, 1], channel: rock }")
                    .type("Dust", "collider: { shape: sphere, radius: 1, channel: dust, hits: [rock] }")
                    .actor("type: Rock, collider: { halfExtents: [%d, 1] }".formatted(half));
            for (int i = 1; i <= 9; i++) {
                level.actor(i < 5 ? "type: Rock, y: 500" : "type: Dust, y: -500")
                        .actor("type: Dust, x: " + (half - i));
            }

            assertThat(level.run(1).simulation().events(0, 99))
                    .filteredOn(event -> event.kind() == Event.Kind.HIT)
                    .hasSize(9);
        }
    }
}
