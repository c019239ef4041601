package dev.tickpool.test;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.http.HttpMethod;
import org.springframework.test.web.reactive.server.WebTestClient;

/**
 * Makes worlds for a {@link TickpoolTest}. Ask for it as a parameter, and its worlds are removed when the test ends:
 *
 * {@snippet :
 * void aGuardAlertsTheOthers(Tickpool tickpool) {
 *     var world = tickpool.create(Scenario.load("guards/scenario.yaml"));
 *     var other = world.spawn("Guard", Map.of("x", 400));
 *     world.spawn("Guard", Map.of("x", 60)).call("see", Map.of("x", 0, "y", 0));
 *     world.within(0.5, other.text("mode").is("chase"));
 * }
 * }
 */
public final class Tickpool {
    private final Requests requests;
    private final List<WorldHandle> worlds = new CopyOnWriteArrayList<>();

    Tickpool(WebTestClient client) {
        requests = new Requests(client);
    }

    /** The world is at tick 0, with the scenario's actors spawned. */
    public WorldHandle create(Scenario scenario) {
        Requests.Answer created = requests.send(HttpMethod.POST, "/v1/worlds", scenario.body());
        var world = new WorldHandle(requests, created.orFail(() -> 0).path("id").asString());
        worlds.add(world);
        return world;
    }

    void endTest(boolean passed) {
        worlds.forEach(WorldHandle::delete);
        if (passed) {
            worlds.forEach(WorldHandle::requireRulesChecked);
        }
    }
}
