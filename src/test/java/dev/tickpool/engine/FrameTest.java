package dev.tickpool.engine;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules 1.1, 1.3 and 1.4: the clock, the phases of a tick, and movement. */
@WorldTest
class FrameTest {
    @Test
    void aNewWorldIsAtTickZeroAndTicksSixtyTimesASecond() {
        var world = aWorld().start();
        assertThat(world.simulation().tick()).isZero();
        assertThat(world.simulation().time()).isZero();

        world.step(90);

        assertThat(world.simulation().time()).isEqualTo(1.5);
    }

    @Test
    void timeIsTheTickOverTheRateDuringTheTickAndUntilTheNext() {
        var world = aWorld().with("tickRate: 10")
                .scripted("Clock", "onTick(dt) { note(world.tick, world.time === world.tick / 10, dt, world.dt); }")
                .actor("type: Clock")
                .run(3);

        assertThat(world.notes()).containsExactly("1 true 0.1 0.1", "2 true 0.1 0.1", "3 true 0.1 0.1");
        assertThat(world.simulation().time()).isEqualTo(0.3);
    }

    @Test
    void aTickRunsItsPhasesInOrder() {
        String group = "onTick() { note(this.tick.group); }";
        String cause = "onReturnToPool(cause) { note(cause); }";
        var world = aWorld().with("tickRate: 1, bounds: { maxX: 100 }")
                .scripted("A", "tick: { group: postUpdateWork }", group)
                .scripted("B", "tick: { group: postPhysics }", group)
                .scripted("C", "tick: { group: duringPhysics }", group)
                .scripted("D", group)
                .scripted("Brief", "lifeSpan: 1", cause)
                .scripted("Stray", "returnOutOfBounds: true", cause)
                .scripted("Ball", "collider: { shape: sphere, radius: 1, channel: a, hits: [b] }", """
                        onHit() { note("hit"); }""")
                .type("Wall", "collider: { shape: sphere, radius: 1, channel: b }")
                .directedBy("yield; note('timer');")
                .actor("type: A")
                .actor("type: Brief")
                .actor("type: B")
                .actor("type: Stray, vx: 101")
                .actor("type: Ball, vx: 10")
                .actor("type: Wall, x: 10")
                .actor("type: C")
                .actor("type: D")
                .run(1);

        assertThat(String.join(" ", world.notes()))
                .isEqualTo("prePhysics duringPhysics hit outOfBounds postPhysics lifeSpan timer postUpdateWork");
    }

    @ParameterizedTest
    @CsvSource({"prePhysics, 0", "duringPhysics, 0", "postPhysics, 1", "postUpdateWork, 1"})
    void theMoveFallsBetweenDuringPhysicsAndPostPhysics(String group, String x) {
        var world = aWorld().type("Rock")
                .scripted("Ship", "tick: { group: " + group + " }", "onTick() { note(this.x, world.find('rock').x); }")
                .actor("type: Ship, vx: 60")
                .actor("type: Rock, name: rock, vx: 60")
                .run(1);

        assertThat(world.notes()).containsExactly(x + " " + x);
    }

    @Test
    void stoppingLetsTheTickFinishAndRunsNoMore() {
        var world = aWorld().scripted("Early", "onTick() { if (world.tick === 2) world.stop('won'); }")
                .scripted("Late", "tick: { group: postUpdateWork }", "onTick() { note(this.x); }")
                .actor("type: Early")
                .actor("type: Late, vx: 60")
                .run(10);

        assertThat(world.notes()).containsExactly("1", "2");
        assertThat(world.simulation().tick()).isEqualTo(2);
        assertThat(world.simulation().stopped()).isEqualTo("won");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Plain", "Scripted"})
    void movementAddsVelocityOverTheRateOnEachAxis(String type) {
        var world = aWorld().with("tickRate: 4")
                .type("Plain")
                .scripted("Scripted", "")
                .actor("type: " + type + ", name: it, x: 1, y: 2, vx: 4, vy: -8, vz: 2")
                .run(3);

        assertThat(world.actor("it"))
                .extracting(ActorReport::x, ActorReport::y, ActorReport::z)
                .containsExactly(4.0, -4.0, 1.5);
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 0", "90, 0, 10", "180, -10, 0", "-90, 0, -10", "450, 0, 10", "60, 5, 8.6602540378"})
    void anglesAreDegreesCounterClockwiseFromPlusX(double angle, double x, double y) {
        var world = aWorld().type("Shot")
                .actor("type: Shot, name: shot, speed: 10, angle: " + angle)
                .run(60);

        assertThat(world.actor("shot").x()).isCloseTo(x, within(1e-9));
        assertThat(world.actor("shot").y()).isCloseTo(y, within(1e-9));
    }

    @Test
    void aVelocitySetBeforeTheMoveCountsInThatTick() {
        var world = aWorld().type("Rock")
                .scripted(
                        "Ship", "tick: { group: duringPhysics }", "onTick() { this.vx = world.find('rock').vy = 60; }")
                .actor("type: Ship, name: ship")
                .actor("type: Rock, name: rock")
                .run(1);

        assertThat(world.actor("ship").x()).isEqualTo(1);
        assertThat(world.actor("rock").y()).isEqualTo(1);
    }
}
