package dev.tickpool.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickpool.api.Actor;
import dev.tickpool.api.Poolable;
import dev.tickpool.api.ReturnCause;
import dev.tickpool.web.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.TestConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;
import org.springframework.test.web.reactive.server.WebTestClient;

@TickpoolTest
@Import(TickpoolTestTest.Lift.class)
class TickpoolTestTest {
    @Component("imported")
    @Scope("prototype")
    static class Lift implements Poolable {
        @Override
        public void onSpawnFromPool(Actor actor, Map<String, Object> args) {
            actor.setVelocity(0, 60, 0);
        }

        @Override
        public void onReturnToPool(Actor actor, ReturnCause cause) {}
    }

    @TestConfiguration
    static class Beans {
        @Bean
        @Scope("prototype")
        Poolable nested() {
            return new Lift();
        }

        @Bean
        Poolable shared() {
            return new Lift();
        }
    }

    @Autowired
    private WebTestClient client;

    @Test
    void aLoadedScenarioIsABodyWithItsScriptsAndItsOverrides() {
        client.post()
                .uri("/v1/worlds")
                .bodyValue(Scenario.load("scripts/galaga/scenario.yaml").set("pools.enemyShots.size=77"))
                .exchange()
                .expectStatus()
                .isCreated()
                .expectBody()
                .jsonPath("$.pools.enemyShots.idle")
                .isEqualTo(77);
    }

    @Test
    void aBadScenarioFailsWithItsPlace(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.yaml"), "seed: 1\nsede: 2\n");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scenario.load(file))
                .withMessageContainingAll("bad.yaml:2", "sede");
    }

    @Test
    void prototypeBeansFromAnImportOrANestedConfigurationDriveActors() {
        var api = new Api(client);
        String world = api.create("""
                types: { A: { bean: imported }, B: { bean: nested } }
                actors: [{ type: A }, { type: B }]
                """);

        api.step(world, 5);

        assertThat(api.get(world + "/actors").each("/items", "y")).containsExactly("5", "5");
        api.put(world + "/types/C", "{'bean': 'shared'}").problem(400, "prototype");
    }
}
