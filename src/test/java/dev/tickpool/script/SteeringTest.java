package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A scripted actor and a script-less one are moved by different code, and must move alike. */
@WorldTest
@ParameterizedClass(name = "scripted: {0}")
@ValueSource(booleans = {false, true})
record SteeringTest(boolean scripted) {
    @Test
    void moveTowardNeverOvershootsAndIsTrueAtRestOnArrival() {
        var notes = notes("", """
                const it = world.spawn("It");
                for (;;) {
                  note(it.moveToward({ x: 15, y: 20 }, 100), it.x, it.y, it.speed);
                  yield;
                }""");

        assertThat(notes).containsExactly("false 0 0 100", "false 6 8 100", "false 12 16 50", "true 15 20 0");
    }

    @Test
    void moveTowardArrivesWhereRoundingWouldMissThePoint() {
        var notes = notes("", """
                const it = world.spawn("It", { x: 0.1, y: -0.7 });
                const point = { x: 1 / 3, y: Math.PI, z: -0.3 };
                it.moveToward(point, 1000);
                yield;
                note(it.moveToward(point, 1000), it.distanceTo(point), it.speed);""");

        assertThat(notes).containsExactly("true 0 0");
    }

    @Test
    void turnTowardGoesTheShortWayAndTurnsTheVelocity() {
        var notes = notes("", """
                const it = world.spawn("It", { angle: 170, speed: 10 });
                for (let i = 0; i < 3; i++) note(it.turnToward({ x: 0, y: -5 }, 40), (it.angle + 360) % 360);
                note(it.vx, it.vy);""");

        assertThat(notes).containsExactly("false 210", "false 250", "true 270", "0 -10");
    }

    @Test
    void accelerationStartsFromRestAlongTheAngleAndEndsAtMaxSpeed() {
        assertThat(track("acceleration: 100, maxSpeed: 25", "angle: 90")).containsExactly("0 1", "0 3", "0 5.5");
    }

    @Test
    void brakingEndsAtRest() {
        assertThat(track("speed: 25, acceleration: -100", "")).containsExactly("1.5 0", "2 0", "2 0");
    }

    @Test
    void aTurnRateTurnsCounterClockwiseBeforeEachMove() {
        assertThat(track("speed: 10, turnRate: 900", "")).containsExactly("0 1", "-1 1", "-1 0");
    }

    @Test
    void aSpawnsSteeringReplacesTheTypes() {
        assertThat(track("speed: 10, turnRate: 900, acceleration: 500", "turnRate: 0, acceleration: 100"))
                .containsExactly("2 0", "5 0", "9 0");
    }

    @Test
    void aSpawnsSteeringLastsOneLife() {
        var notes = notes("", """
                const first = world.spawn("It", { acceleration: 100, maxSpeed: 5, turnRate: 900 });
                yield;
                note(first.x, first.y);
                first.release();
                const second = world.spawn("It", { speed: 10 });
                yield;
                note(second.x, second.y);""");

        assertThat(notes).containsExactly("0 0.5", "1 0");
    }

    @Test
    void steeringCanBeChangedDuringALifeAndWhatIsNotGivenStays() {
        var notes = notes("speed: 10, maxSpeed: 25", """
                const it = world.spawn("It");
                for (const changes of [{ acceleration: 100 }, { turnRate: 900 }, { turnRate: 0, maxSpeed: Infinity }]) {
                  world.steer(it, changes);
                  yield;
                  note(it.x, it.y, Object.values(world.steering(it)));
                }""");

        assertThat(notes).containsExactly("2 0 100,25,0", "2 2.5 100,25,900", "2 6 100,Infinity,0");
    }

    @Test
    void theNamesOfSteeringStayFreeForAScriptsOwnFields() {
        var notes = notes("speed: 10, fields: { maxSpeed: 1 }", """
                const it = world.spawn("It");
                note(it.steer, it.steering, it.turnRate, it.acceleration);
                it.turnRate = 900;
                yield;
                note(it.x, it.y);""");

        assertThat(notes).containsExactly("undefined undefined undefined undefined", "1 0");
    }

    @Test
    void aTimeScaleCountsFromTheNextMoveAndLeavesTheVelocity() {
        var notes = notes("", """
                const it = world.spawn("It", { vx: 10, vz: 20 });
                for (const scale of [0.5, 0, 1]) {
                  world.setTimeScale(it, scale);
                  yield;
                  note(it.x, it.z, it.vx);
                }""");

        assertThat(notes).containsExactly("0.5 1 10", "0.5 1 10", "1.5 3 10");
    }

    @Test
    void aTimeScaleSlowsAccelerationAndTurning() {
        var notes = notes("speed: 10, acceleration: 200, turnRate: 1800, maxSpeed: 25", """
                const it = world.spawn("It");
                for (const scale of [0.5, 0, 0.5]) {
                  world.setTimeScale(it, scale);
                  yield;
                  note(it.x, it.y, it.angle, it.speed);
                }""");

        assertThat(notes).containsExactly("0 1 90 20", "0 1 90 20", "-1.25 1 180 25");
    }

    @ParameterizedTest
    @CsvSource({"0.5, 200", "2, 50"})
    void moveTowardArrivesExactlyAtAnyTimeScale(double scale, int speed) {
        var notes = notes("", """
                const it = world.spawn("It");
                world.setTimeScale(it, %s);
                while (!it.moveToward({ x: 25, y: 0 }, %s)) {
                  yield;
                  note(it.x);
                }
                note(it.speed);""".formatted(scale, speed));

        assertThat(notes).containsExactly("10", "20", "25", "0");
    }

    /** The positions after each of three ticks of 0.1 s. */
    private List<String> track(String typeKeys, String spawnOptions) {
        return notes(
                typeKeys,
                "const it = world.spawn('It', {" + spawnOptions + "}); for (;;) { yield; note(it.x, it.y); }");
    }

    private List<String> notes(String typeKeys, String statements) {
        WorldBuilder world = aWorld().with("tickRate: 10");
        return (scripted ? world.scripted("It", typeKeys, "onTick() {}") : world.type("It", typeKeys))
                .directedBy(statements)
                .run(3)
                .notes();
    }
}
