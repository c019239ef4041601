package example;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.test.Scenario;
import dev.tickpool.test.Tickpool;
import dev.tickpool.test.TickpoolTest;
import java.util.Map;
import org.junit.jupiter.api.Test;

@TickpoolTest
class GuardTest {
    private static final Scenario GUARDS = Scenario.load("src/test/resources/guards/scenario.yaml");

    record Guard(String mode, int hp) {}

    @Test
    void aGuardAlertsTheOthers(Tickpool tickpool) {
        var world = tickpool.create(GUARDS);
        var other = world.spawn("Guard", Map.of("x", 400));
        world.never(other.number("hp").atMost(0));
        world.spawn("Guard", Map.of("x", 60)).call("see", Map.of("x", 0, "y", 0));
        world.within(0.5, other.text("mode").is("chase"));
        assertThat(other.number("speed")).isGreaterThan(0);
    }

    @Test
    void aGuardOutOfEarshotKeepsToItsPatrol(Tickpool tickpool) {
        var world = tickpool.create(GUARDS.set("params.earshot=100"));
        world.spawn("Guard", Map.of("x", 400));
        world.spawn("Guard", Map.of("x", 60)).call("see", Map.of("x", 0, "y", 0));

        world.step(60);

        assertThat(world.all("Guard", Guard.class)).containsExactly(new Guard("patrol", 3), new Guard("chase", 3));
    }
}
