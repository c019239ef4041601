package dev.tickpool.engine.collision.contact;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 5.1 and 5.2: which pairs touch, standing and moving. */
@WorldTest
class ColliderTest {
    private static final String BALL = "shape: sphere, radius: 5";
    private static final String DOT = "shape: sphere, radius: 0";
    private static final String CUBE = "shape: box, halfExtents: [1, 1, 1]";

    /** Two actors that may collide, {@code a} and {@code b}, in a world of one tick a second. */
    private static WorldBuilder aPair(String shapeOfA, String a, String shapeOfB, String b) {
        return aWorld().with("tickRate: 1")
                .scripted("A", "collider: { channel: a, hits: [b], " + shapeOfA + " }", "onHit() { note('hit'); }")
                .type("B", "collider: { channel: b, " + shapeOfB + " }")
                .actor("type: A, name: a, " + a)
                .actor("type: B, name: b, " + b);
    }

    private static boolean hits(WorldBuilder pair) {
        return !pair.run(1).notes().isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"b, '', 1", "'', a, 1", "b, a, 1", "'', '', 0", "a, b, 0"})
    void aPairIsTestedOnceWhenEitherListsTheOthersChannel(String aHits, String bHits, int hits) {
        String collider = "collider: { " + BALL + ", channel: %s, hits: [%s] }";
        var world = aWorld().scripted("A", collider.formatted("a", aHits), "onHit() { note('a'); }")
                .scripted("B", collider.formatted("b", bHits), "onHit() { note('b'); }")
                .actor("type: A")
                .actor("type: B")
                .run(1);

        assertThat(world.notes()).hasSize(2 * hits);
    }

    @Test
    void aChannelMayHitItselfButAnActorNeverDoes() {
        var world = aWorld().scripted(
                        "Ball",
                        "collider: { " + BALL + ", channel: ball, hits: [ball] }",
                        "onHit(other) { note(this.id, other.id); }")
                .actor("type: Ball")
                .actor("type: Ball")
                .run(1);

        assertThat(world.notes()).containsExactly("1 2", "2 1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x: 10;            true
            x: 10.000001;     false
            x: 6, y: -8;      true
            y: 6, z: 8;       true
            y: 6, z: 8.00001; false""")
    void spheresThatTouchCount(String where, boolean touch) {
        assertThat(hits(aPair(BALL, "", BALL, where))).isEqualTo(touch);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x: 2;              true
            x: 2, y: -2, z: 2; true
            x: 2.000001;       false
            z: -2.000001;      false""")
    void boxesThatTouchCount(String where, boolean touch) {
        assertThat(hits(aPair(CUBE, "", CUBE, where))).isEqualTo(touch);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            x: 6;                   true
            x: 4, y: 5;             true
            x: 4, y: 5.000001;      false
            x: 5.9, y: 5.9;         false
            x: 3.8, y: 3.8, z: 3.8; true
            x: 3.9, y: 3.9, z: 3.9; false""")
    void aBoxHasRoundCornersForASphere(String where, boolean touch) {
        assertThat(hits(aPair(CUBE, "", BALL, where))).isEqualTo(touch);
        assertThat(hits(aPair(BALL, where, CUBE, ""))).isEqualTo(touch);
    }

    @ParameterizedTest
    @CsvSource({"9.07, true", "9.08, false"})
    void theCornersAreRoundInASweepToo(double sum, boolean touch) {
        // The line x + y = sum passes the corner (1, 1) at (sum - 2) / √2, which is 5 for a sum of 9.071.
        String sweep = "x: -100, y: " + (100 + sum) + ", vx: 200, vy: -200";

        assertThat(hits(aPair(BALL, sweep, CUBE, ""))).isEqualTo(touch);
    }

    @ParameterizedTest
    @ValueSource(strings = {BALL, DOT, CUBE})
    void nothingTunnelsThroughAThinWall(String shape) {
        assertThat(hits(aPair(shape, "x: -1000, vx: 1000000", "shape: box, halfExtents: [0, 9, 9]", "")))
                .isTrue();
    }

    @Test
    void aGrazeCounts() {
        assertThat(hits(aPair(BALL, "x: -64, y: 10, vx: 128", BALL, ""))).isTrue();
    }

    @Test
    void bothSidesMoveSoCrossingPathsHitOnlyIfTheTimesAgree() {
        assertThat(hits(aPair(BALL, "x: -100, vx: 200", BALL, "y: -100, vy: 200")))
                .isTrue();
        assertThat(hits(aPair(BALL, "x: -100, vx: 200", BALL, "y: -180, vy: 200")))
                .isFalse();
    }

    @Test
    void followingAnotherAtADistanceIsNoHit() {
        assertThat(hits(aPair(BALL, "vx: 500", BALL, "x: 11, vx: 500"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b"})
    void aPositionSetByHandIsAJumpAndNotASweep(String jumper) {
        var pair = aPair(BALL, "x: -50", BALL, "x: 50")
                .scripted("Hand", "onTick() { world.find('" + jumper + "').x *= -5; }")
                .actor("type: Hand");

        assertThat(hits(pair)).isFalse();
    }

    @Test
    void aJumpIntoAColliderBeginsContactAtTheNextTest() {
        var world = aPair(BALL, "x: -50", BALL, "")
                .directedBy("yield 1; world.find('a').x = 0;")
                .run(3);

        assertThat(world.timedNotes()).containsExactly("hit@2");
    }

    @Test
    void aSpawnIsNotSweptFromWhereItsSlotLastWas() {
        var pair = aPair(BALL, "", BALL, "x: -50")
                .directedBy("yield; world.find('b').release(); world.spawn('B', { x: 50 });");

        assertThat(pair.run(3).notes()).isEmpty();
    }
}
