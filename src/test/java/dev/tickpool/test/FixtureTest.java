package dev.tickpool.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.test.web.reactive.server.WebTestClient;

/** In the example, a guard shouts 15 ticks after it sees an intruder, and a chase covers 2 units a tick. */
@TickpoolTest
class FixtureTest {
    private static final Scenario GUARDS = Scenario.load("examples/java/src/test/resources/guards/scenario.yaml");

    record Point(double x, double y) {}

    record Guard(long id, double x, String mode) {}

    private WorldHandle world;
    private ActorHandle other;

    @BeforeEach
    void aGuardSeesAnIntruder(Tickpool tickpool) {
        world = tickpool.create(GUARDS);
        other = world.spawn("Guard", Map.of("x", 400, "name", "far away"));
        world.spawn("Guard", Map.of("x", 60)).call("see", new Point(0, 0));
    }

    private static void assertFails(ThrowingCallable test, String... words) {
        assertThatThrownBy(test).isInstanceOf(AssertionError.class).hasMessageContainingAll(words);
    }

    @Test
    void withinEndsAtTheFirstTickThatHoldsAndCountsItsDeadline() {
        world.within(
                0.25, other.text("mode").is("chase").and(other.number("speed").between(119, 121)));

        assertThat(world.tick()).isEqualTo(15);
        assertThat(world.actor("far away").read(Guard.class)).isEqualTo(new Guard(1, 400, "chase"));
        assertThat(world.all("Guard", Guard.class)).extracting(Guard::x).containsExactly(400.0, 30.0);
    }

    @Test
    void aConditionThatIsMissedGivesTheTickAndTheValue() {
        assertFails(
                () -> world.stepUntil(other.text("mode").is("chase"), 14),
                "[tick 14]",
                "mode of Guard #1 'far away' is \"chase\"",
                "is \"patrol\"");
    }

    @Test
    void assertionsOnReadingsNameTheTick() {
        world.step(3);

        assertFails(() -> assertThat(other.number("speed")).isGreaterThan(0), "[tick 3: speed of Guard #1");
        assertFails(() -> assertThat(world.text("stopped")).isEqualTo("won"), "[tick 3: stopped]");
        assertFails(() -> other.text("hp").get(), "[tick 3]", "is 3, which is no String");
        assertThat(world.number("pools.Guard.active").get()).isEqualTo(2);
    }

    @Test
    void neverAndAlwaysFailAtTheTickThatBreaksThem() {
        world.always(other.number("x").atLeast(391));
        world.never(other.number("hp").atMost(0));

        // It starts in tick 16, and five steps of 2 bring it to 390.
        assertFails(() -> world.step(60), "[tick 20] expected always", "is 390");
    }

    @Test
    void neverDoesNotPassBecauseItsActorIsGone() {
        world.never(other.number("hp").atMost(0));
        world.step(1);
        other.change(Map.of("fields", Map.of("hp", 0)));
        assertFails(() -> world.step(1), "[tick 2] expected never", "it holds");

        other.release();

        assertFails(() -> world.step(1), "[tick 3] expected never", "has been returned");
        assertThat(other.active()).isEqualTo(false);
    }

    @Test
    void aTestEndsByRemovingItsWorldsAndFailsIfNoTickFollowedARule(@Autowired WebTestClient client) {
        var tickpool = new Tickpool(client);
        WorldHandle idle = tickpool.create(GUARDS);
        idle.never(idle.number("active").atLeast(1));

        assertFails(() -> tickpool.endTest(true), "no tick followed", "never: active is at least 1");
        client.get().uri(idle.uri()).exchange().expectStatus().isNotFound();
    }

    @Test
    void callsGiveResultsAndTheirErrorsNameTheTick() {
        world.step(2);

        assertThat(other.call(Double.class, "distanceTo", new Point(100, 400))).isEqualTo(500);
        assertThat(other.call("overlapping")).isEqualTo(List.of());
        assertFails(() -> other.call("sea"), "[tick 2]", "did you mean 'see'?");
        assertFails(() -> other.call("see"), "[tick 2]", "guard.js:");
        assertFails(() -> other.text("mdoe").get(), "[tick 2]", "did you mean 'mode'?");
    }

    @Test
    void oneValueCannotHaveTwoConditions() {
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> other.number("x").atLeast(1).and(other.number("x").atMost(2)));
    }
}
