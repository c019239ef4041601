package example;

import dev.tickpool.test.Scenario;
import dev.tickpool.test.TickpoolTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Import;
import org.springframework.test.web.reactive.server.WebTestClient;
import org.springframework.test.web.reactive.server.WebTestClient.BodyContentSpec;

@TickpoolTest
@Import(Mine.class)
class MinefieldTest {
    private static final Scenario MINEFIELD = Scenario.load("src/test/resources/minefield/scenario.yaml");

    @Autowired
    WebTestClient client;

    @Test
    void oneSlotServesEveryMineAndEachGoesOff() {
        // The rover reaches a mine 0.7 s after laying it, so those of seconds 1 to 4 have gone off by second 5.
        var summary = play(MINEFIELD, 300);

        summary.jsonPath("$.metrics.explosions").isEqualTo(4);
        summary.jsonPath("$.pools.mines.spawned").isEqualTo(5);
        summary.jsonPath("$.pools.mines.refused").isEqualTo(0);
    }

    @Test
    void aMineThatIsReachedBeforeItIsArmedIsADud() {
        var summary = play(MINEFIELD.set("params.lead=30"), 300);

        summary.jsonPath("$.metrics.explosions").doesNotExist();
        summary.jsonPath("$.pools.mines.returned").isEqualTo(4);
    }

    @Test
    @EnabledIfSystemProperty(named = "example.jit", matches = "true")
    void theJitProfileCompilesScripts() {
        client.get()
                .uri("/actuator/health")
                .exchange()
                .expectBody()
                .jsonPath("$.jit")
                .isEqualTo(true);
    }

    /** Creates a world, steps it, and gives its summary. */
    private BodyContentSpec play(Scenario scenario, int ticks) {
        World world = client.post()
                .uri("/v1/worlds")
                .bodyValue(scenario)
                .exchange()
                .expectStatus()
                .isCreated()
                .returnResult(World.class)
                .getResponseBody()
                .blockFirst();
        return client.post()
                .uri("/v1/worlds/{id}/step", world.id())
                .bodyValue(Map.of("ticks", ticks))
                .exchange()
                .expectStatus()
                .isOk()
                .expectBody();
    }

    record World(String id) {}
}
