package dev.tickpool.server;

import static dev.tickpool.web.Scenarios.TURRET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.web.Api;
import dev.tickpool.web.Reply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.web.reactive.function.client.WebClientException;

class CrashIT {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** Sends one-tick steps, every third with an input, until the server is gone. */
    private static final class Client {
        private final Api api;
        private final String world;
        private volatile Reply acknowledged;

        Client(Api api) {
            this.api = api;
            acknowledged = api.tryToCreate(TURRET);
            world = acknowledged.world();
        }

        void run() {
            try {
                while (true) {
                    acknowledged = stepTo(api, world, acknowledged.tick() + 1);
                }
            } catch (WebClientException killed) {
                // The command that was in flight may or may not have been stored.
            }
        }
    }

    private static Reply stepTo(Api api, String world, long tick) {
        String input = tick % 3 == 0 ? ", 'input': {'push': " + tick + "}" : "";
        return api.post(world + "/step", "{'toTick': " + tick + input + "}").expect(200);
    }

    @Test
    void killedDuringAStreamOfCommandsSqliteLosesNothingAcknowledged(@TempDir Path folder) throws Exception {
        killAndRestart(List.of("--data", folder.resolve("세계 a?b").toString()));
    }

    @Test
    void killedDuringAStreamOfCommandsPostgresLosesNothingAcknowledgedAndAnOutageIsA503() throws Exception {
        try (var database = new Postgres();
                Server server = killAndRestartOn(database.arguments())) {
            Api api = server.api();
            String world = api.create(TURRET);
            String hash = api.step(world, 10).hash();

            database.cutOff();
            api.step(world, 10).problem(503, "database");
            api.get("/actuator/health/readiness").expect(503);
            api.get("/actuator/health/liveness").expect(200);
            api.step(api.create("durable: false"), 1).expect(200);
            database.restore();

            await().atMost(PATIENCE).until(() -> api.get("/actuator/health").status() == 200);
            await().atMost(PATIENCE).until(() -> api.get(world).status() == 200);
            assertThat(api.get(world).hash()).isEqualTo(hash);
            assertThat(api.step(world, 1).tick()).isEqualTo(11);
        }
    }

    private static void killAndRestart(List<String> arguments) throws Exception {
        killAndRestartOn(arguments).close();
    }

    private static Server killAndRestartOn(List<String> arguments) throws Exception {
        List<Client> clients;
        String fleeting;
        try (var threads = Executors.newCachedThreadPool();
                Server first = Server.start(arguments)) {
            assertThat(Server.refusal(arguments)).contains("another Tickpool server");
            fleeting = first.api().create("durable: false");
            clients = Stream.generate(() -> new Client(first.api())).limit(4).toList();
            clients.forEach(client -> threads.execute(client::run));
            await().atMost(PATIENCE).until(() -> clients.stream().allMatch(client -> client.acknowledged.tick() > 30));
        }

        Server second = Server.start(arguments);
        try {
            second.api().get(fleeting).expect(404);
            clients.forEach(client -> checkSurvived(client, second.api()));
            return second;
        } catch (RuntimeException | AssertionError e) {
            second.close();
            throw e;
        }
    }

    private static void checkSurvived(Client client, Api api) {
        long last = client.acknowledged.tick();
        Reply found = api.get(client.world).expect(200);
        assertThat(found.tick()).isBetween(last, last + 1);

        String twin = api.post(client.world + "/fork", "{'tick': " + last + "}").world();
        assertThat(api.get(twin).hash()).isEqualTo(client.acknowledged.hash());
        assertThat(stepTo(api, twin, found.tick()).hash()).isEqualTo(found.hash());
    }
}
