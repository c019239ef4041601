package dev.tickpool.server;

import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.hero;
import static dev.tickpool.web.Scenarios.heroIn;
import static dev.tickpool.web.Scenarios.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.web.Api;
import dev.tickpool.web.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake stops only its own world, in a real server with a heap of 1 GB. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RunawayScriptsIT {
    private static Server server;
    private static Api api;
    private static String bystander;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        server = Server.withJit(List.of("--data", data.toString(), "--tickpool.limits.tickCpu=2s"));
        api = server.api();
        bystander = api.create(TURRET);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    /** Meanwhile, and afterwards, health and another world must answer. */
    private static Reply besideOthers(Supplier<Reply> mistake) {
        var running = CompletableFuture.supplyAsync(mistake, Thread::startVirtualThread);
        await().atMost(Duration.ofMinutes(3)).pollInSameThread().until(() -> {
            api.get("/actuator/health").expect(200);
            api.get(bystander + "/actors/turret").expect(200);
            return running.isDone();
        });
        api.step(bystander, 1).expect(200);
        return running.join();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            an endless loop          | true  | for (;;) {}
            endless recursion        | true  | const f = (n) => f(n + 1) + 1; f(0);
            a growing array          | true  | const a = []; for (;;) a.push({ n: a.length });
            a growing string         | true  | let s = 'x'; for (;;) s += s;
            a huge typed array       | true  | this.a = new Float64Array(2e9);
            a huge filled array      | true  | this.a = new Array(1e9).fill(1);
            a huge string            | true  | this.s = 'x'.repeat(1e9).toUpperCase();
            spawning without end     | true  | for (;;) world.spawn('Hero');
            an endless promise chain | false | const f = () => Promise.resolve().then(f); f();
            an endless expression    | true  | /^(a+)+\\1b$/.test('a'.repeat(60));
            """)
    void aMistakeInATickIsA422AndItsWorldIsRolledBack(String mistake, boolean hasPlace, String code) {
        String world = api.create(hero("onTick() { if (world.tick === 3) { " + code + " } }"));

        Reply error = besideOthers(() -> api.step(world, 10)).expect(422);

        assertThat(error.tick()).isEqualTo(3);
        if (hasPlace) {
            assertThat(error.text("/script")).as(error.body()).isEqualTo("hero.js");
            // One that spawns may be stopped in a new actor's constructor, or between two calls into scripts.
            if (!code.contains("spawn")) {
                assertThat(error.whole("/line")).isEqualTo(3);
            }
        }
        assertThat(api.get(world + "/actors/hero").number("/x")).isEqualTo(2);
    }

    @Test
    void anEndlessLoopAtModuleLevelCreatesNoWorld() {
        Reply error = besideOthers(() -> api.tryToCreate(heroIn("for (;;) {}\n" + script(""))));

        assertThat(error.problem(422, "tickCpu").text("/script")).isEqualTo("hero.js");
    }

    @Test
    void actorsThatSpawnOneAnotherForEverAreStopped() {
        String world = api.create(hero("onTick() { world.spawn('Hero'); }"));

        Reply error = besideOthers(() -> api.step(world, 100));

        assertThat(error.status()).as(error.body()).isIn(422, 503);
        assertThat(error.text("/detail")).contains("limit");
        api.delete(world).expect(204);
    }

    @Test
    void aSlowLeakUnloadsItsWorldBeforeTheHeapIsGone() throws IOException {
        String world = api.create(hero("onTick() { (this.kept ??= []).push(new Array(20000).fill(0.5)); }"));

        besideOthers(() -> api.step(world, 1_000_000)).problem(503, "heapPercent");

        assertThat(api.get(world).tick()).isPositive();
        assertThat(server.errors()).doesNotContain("OutOfMemoryError");
    }

    /** Last, since the abandoned thread goes on using a core. */
    @Test
    @Order(Integer.MAX_VALUE)
    void aBuiltInCallThatCannotBeCancelledLosesItsThread() {
        String world = api.create(hero("""
                onTick() { if (world.tick === 3) 'a'.repeat(4e6).indexOf('a'.repeat(2e6) + 'b' + 'a'.repeat(1e5)); }"""));

        besideOthers(() -> api.step(world, 10)).problem(422, "tickCpu");

        assertThat(api.get(world).tick()).isEqualTo(2);
    }
}
