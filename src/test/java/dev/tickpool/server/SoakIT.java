package dev.tickpool.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.job.JobClient;
import dev.tickpool.tool.sweep.Dice;
import dev.tickpool.web.Api;
import dev.tickpool.web.Reply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.web.reactive.function.client.WebClientException;

/**
 * Kills the server and its runners at random, under steps, spawns and jobs. No client may see an error but a broken
 * connection, and nothing that was answered may be lost or done twice. {@code bench/soak} runs it for longer.
 */
class SoakIT {
    private static final int KILLS = Integer.getInteger("soak.kills", 4);
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    /** Of each four kills, one at random is the server's. */
    private static final int ROUND = 4;

    private final Random random = new Random(Long.getLong("soak.seed", 1));
    private volatile Api api;
    private volatile boolean killing = true;

    @BeforeAll
    static void brokenConnectionsAreExpected() {
        LoggingSystem.get(SoakIT.class.getClassLoader()).setLogLevel("reactor.netty.http.client", LogLevel.ERROR);
    }

    @Test
    void sqliteLosesNothing(@TempDir Path folder) throws Exception {
        soak("SQLite", "--data=" + folder);
    }

    @Test
    void postgresLosesNothing() throws Exception {
        try (var database = new Postgres()) {
            soak("PostgreSQL", database.arguments().getFirst());
        }
    }

    private void soak(String name, String database) throws Exception {
        var arguments = List.of(database, "--tickpool.jobs.heartbeat=300ms");
        List<Client> clients = List.of(new Stepper(), new Stepper(), new Stepper(), new Sweeper());
        Server server = Server.start(arguments);
        try {
            api = server.api().offContract();
            clients.forEach(Client::start);
            int serversTurn = 0;
            for (int kill = 0; kill < KILLS; kill++) {
                serversTurn = kill % ROUND == 0 ? kill + random.nextInt(ROUND) : serversTurn;
                // Every other kill may come while the last is still being made good.
                if (kill % 2 == 0) {
                    clients.forEach(Client::awaitAnswer);
                }
                Thread.sleep(random.nextInt(700));
                List<ProcessHandle> runners = await().atMost(PATIENCE).until(server::runners, all -> !all.isEmpty());
                assertThat(runners).hasSizeLessThanOrEqualTo(2);
                if (kill == serversTurn) {
                    server.kill();
                    server = Server.start(arguments);
                    api = server.api().offContract();
                    await().until(() -> runners.stream().noneMatch(Server::isRunning));
                } else {
                    runners.get(random.nextInt(runners.size())).destroyForcibly();
                }
            }
            killing = false;
            clients.forEach(Client::finish);
            System.out.printf(
                    "%s, %d kills; answered by each client: %s%n",
                    name, KILLS, clients.stream().map(client -> client.answers).toList());
        } finally {
            killing = false;
            server.close();
        }
    }

    private abstract class Client {
        final AtomicLong answers = new AtomicLong();
        private CompletableFuture<Void> running;

        /** Sends a request or two, knowing whether the last one's connection broke. */
        abstract void act(boolean wasCutOff);

        abstract void checkAllThatWasAnswered();

        void start() {
            running = CompletableFuture.runAsync(this::run, Thread::startVirtualThread);
        }

        private void run() {
            boolean cutOff = false;
            for (int retries = 0; killing || (cutOff && retries++ < 10); ) {
                try {
                    act(cutOff);
                    cutOff = false;
                } catch (WebClientException serverKilled) {
                    cutOff = true;
                }
                LockSupport.parkNanos(Duration.ofMillis(cutOff ? 300 : 20).toNanos());
            }
        }

        void awaitAnswer() {
            long before = answers.get();
            await().atMost(PATIENCE).until(() -> answers.get() > before || running.isDone());
            running.getNow(null);
        }

        void finish() {
            running.join();
            checkAllThatWasAnswered();
        }
    }

    /** Gives a world steps and spawns in turn, neither of which could be repeated unseen. */
    private final class Stepper extends Client {
        private static final int TICKS = 200;
        private static final int COMMANDS_IN_A_WORLD = 60;
        private static final String ADDER = """
                types:
                  Marker: {}
                  Adder:
                    source: |
                      import { Actor, world } from "tickpool";
                      export default class extends Actor { onTick() { world.metrics.add("sum", world.input.add); } }
                actors: [{ type: Adder }]
                """;

        private final Map<String, Long> commands = new LinkedHashMap<>();
        private String world;

        @Override
        void act(boolean wasCutOff) {
            long done = world == null ? COMMANDS_IN_A_WORLD : commands.get(world);
            if (done == COMMANDS_IN_A_WORLD) {
                world = api.create(ADDER);
                commands.put(world, 0L);
            } else if (wasCutOff) {
                long found = commandsIn(api.get(world));
                assertThat(found).as("the last answered, or the one in flight").isBetween(done, done + 1);
                commands.put(world, found);
            } else if (done % 2 == 0) {
                String step = "{'ticks': %d, 'input': {'add': %d}}".formatted(TICKS, done / 2 + 1);
                assertThat(commandsIn(api.post(world + "/step", step))).isEqualTo(done + 1);
                commands.put(world, done + 1);
            } else {
                api.post(world + "/actors", "{'type': 'Marker'}").expect(201);
                commands.put(world, done + 1);
            }
            answers.incrementAndGet();
        }

        /** The nth step adds n in each of its ticks. */
        private static long commandsIn(Reply summary) {
            long steps = summary.expect(200).tick() / TICKS;
            assertThat(summary.tick()).isEqualTo(steps * TICKS);
            assertThat(summary.at("/metrics").path("sum").asLong(0)).isEqualTo(TICKS * steps * (steps + 1) / 2);
            return steps + summary.whole("/active") - 1;
        }

        @Override
        void checkAllThatWasAnswered() {
            commands.forEach(
                    (each, done) -> assertThat(commandsIn(api.get(each))).isEqualTo(done));
        }
    }

    /** Has one sweep in the queue at all times. */
    private final class Sweeper extends Client {
        private static final int SEEDS = 12;

        private final List<String> jobs = new ArrayList<>();

        @Override
        void act(boolean wasCutOff) {
            if (jobs.isEmpty()
                    || !api.get(jobs.getLast()).expect(200).text("/status").matches("queued|running")) {
                jobs.add(new JobClient(api).submit("kind: sweep, seeds: 1.." + SEEDS, Dice.SCENARIO));
                answers.incrementAndGet();
            }
        }

        @Override
        void checkAllThatWasAnswered() {
            var scores = LongStream.rangeClosed(1, SEEDS)
                    .mapToObj(seed -> Long.toString(Dice.roll(seed)))
                    .toList();
            for (String job : jobs) {
                assertThat(new JobClient(api).awaitEnd(job).text("/status")).isEqualTo("done");
                assertThat(api.get(job + "/results").each("/items", "metrics.score"))
                        .isEqualTo(scores);
            }
        }
    }
}
