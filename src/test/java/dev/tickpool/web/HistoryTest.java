package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.SLOW_TICK;
import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.hero;
import static dev.tickpool.web.Scenarios.script;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickpool.scenario.Draft;
import dev.tickpool.server.LiveWorld;
import dev.tickpool.server.Worlds;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import tools.jackson.databind.JsonNode;

class HistoryTest extends ServiceTest {
    @Test
    void aPastFrameIsWhatAForkAtThatTickShowsInWhateverOrderItIsAskedFor() {
        String world = api.create(TURRET);
        api.post(world + "/step", "{'ticks': 10, 'input': {'push': 1}}");
        api.post(world + "/actors", "{'pool': 'shots', 'name': 'late'}");
        api.post(world + "/step", "{'ticks': 20, 'input': {'push': 3}}");

        for (int tick : List.of(5, 25, 10, 9, 0, 11, 30)) {
            Reply fork = api.post(world + "/fork", "{'tick': " + tick + "}");
            Reply picture = api.get(world + "/frames/" + tick + "?parts=actors");
            Reply whole = api.get(world + "/frames/" + tick);

            assertThat(List.of(picture.hash(), whole.hash())).containsOnly(fork.hash());
            assertThat(picture.number("/actors/0/2")).isEqualTo(Math.min(tick, 10) + 3 * Math.max(0, tick - 10));
            assertThat(picture.at("/input").path("push").asInt(0)).isEqualTo(tick == 0 ? 0 : tick <= 10 ? 1 : 3);
            assertThat(picture.at("").has("states")).isFalse();
            assertThat(whole.at("/states"))
                    .isEqualTo(api.get(fork.world() + "/actors").at("/items"));
            assertThat(whole.at("/schedule"))
                    .isEqualTo(api.get(fork.world() + "/schedule").at("/items"));
        }
        assertThat(api.get(world + "/frames/9?parts=states&actor=late").at("/states"))
                .isEmpty();
        assertThat(api.get(world + "/frames/10?parts=states&actor=late").each("/states", "name"))
                .containsExactly("late");
        api.get(world + "/frames/31").problem(404, "tick 30");
        api.offContract().get(world + "/frames/-1").problem(400, "tick");
        api.get(world + "/frames/1?parts=actor").problem(400, "actors");
    }

    @Test
    void aResetStartsAnotherHistory() {
        String world = api.create(TURRET);
        api.step(world, 20);
        Reply before = api.get(world + "/frames/12?parts=actors");

        api.post(world + "/reset", "{'params': {'ways': 3}}");
        api.step(world, 20);

        Reply after = api.get(world + "/frames/12?parts=actors");
        assertThat(before.at("/actors")).hasSize(1 + 2);
        assertThat(after.at("/actors")).hasSize(1 + 2 * 3);
        assertThat(after.text("/revision")).isNotEqualTo(before.text("/revision"));
    }

    @Test
    void theLatestFrameIsSentAgainOnlyAfterAChange() {
        String world = api.create(TURRET);
        Api polling = api.withHeader(
                "If-None-Match", api.get(world + "/frames/latest").headers().getETag());

        polling.get(world + "/frames/latest").expect(304);
        api.patch(world + "/actors/turret", "{'x': 4}");
        assertThat(polling.get(world + "/frames/latest").number("/actors/0/2")).isEqualTo(4);
    }

    @Test
    void historyIsAnsweredInTheMiddleOfALongStep() throws IOException {
        String world = api.create(hero(SLOW_TICK));
        api.step(world, 2);

        try (Wire _ = new Wire(port, "POST", world + "/step", "{\"ticks\": 10000000}")) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> api.get(world + "/frames/latest").tick() > 2);
            api.get(world + "/pools/nothing/use").problem(404, "Hero");
            api.get(world + "/log").expect(200);
            assertThat(api.get(world + "/frames/1").number("/states/0/x")).isEqualTo(1);
        }
    }

    @Test
    void aPoolsUseKeepsEverySpikeOfALongRun() {
        String world = api.create("""
                types: { Spark: { lifeSpan: 0.05 }, Flash: {}, Hero: { source: %s } }
                pools:
                  sparks: { type: Spark, size: 100, whenEmpty: fail }
                  flashes: { type: Flash, size: 1, whenEmpty: recycle }
                actors: [{ type: Hero }]
                """.formatted(Json.text(script("""
                onTick() {
                  if (world.tick % 60 === 0) for (let i = 0; i < 101; i++) world.pool("sparks").spawn();
                  if (world.tick === 777) { world.pool("flashes").spawn(); world.pool("flashes").spawn().release(); }
                }"""))));
        api.step(world, 1230);

        Reply sparks = api.get(world + "/pools/sparks/use");
        assertThat(sparks.whole("/ticksPerPoint")).isEqualTo(4);
        assertThat(sparks.at("/most")).hasSize(1230 / 4 + 1);
        for (int tick = 60; tick <= 1200; tick += 60) {
            assertThat(sparks.whole("/most/" + tick / 4)).isEqualTo(100);
            assertThat(sparks.whole("/mostAt/" + tick / 4)).isEqualTo(tick);
            assertThat(sparks.whole("/refused/" + tick / 4)).isEqualTo(1);
            assertThat(sparks.whole("/most/" + (tick + 8) / 4)).isZero();
        }
        Reply flashes = api.get(world + "/pools/flashes/use");
        assertThat(flashes.at("/least").valueStream().map(JsonNode::intValue)).containsOnly(0);
        assertThat(flashes.whole("/most/" + 777 / 4)).isEqualTo(1);
        assertThat(flashes.whole("/recycled/" + 777 / 4)).isEqualTo(1);
        assertThat(api.get(world + "/frames/780?parts=actors").each("/recycles", "tick"))
                .containsExactly("777");
    }

    @Test
    void theLogPagesItsLinesAndLeavesAFailedTicksToItsError() {
        String world = api.create(hero("onTick() { console.log('t' + world.tick); if (world.tick === 4) null.boom; }"));
        api.step(world, 9).expect(422);
        assertThat(api.step(world, 9).expect(422).each("/log", "text")).containsExactly("t4");

        Reply first = api.get(world + "/log?limit=2");
        assertThat(first.each("/items", "text")).containsExactly("t1", "t2");
        assertThat(api.get(world + "/log?after=" + first.whole("/next")).each("/items", "sequence"))
                .containsExactly("3");
    }

    @Test
    void aScriptThatFailsAtTheStartKeepsItsLines() {
        Reply error = api.tryToCreate(hero("onSpawnFromPool() { console.log('clue'); null.boom; }"));

        assertThat(error.expect(422).each("/log", "text")).containsExactly("clue");
    }

    @Test
    void aRevisionThatEndsTheFightSoonerLosesNeitherLaterTicksNorInput(@Autowired Worlds worlds) {
        String lasting = hero("onTick() { this.y += world.input.up ?? 0; }");
        String world = api.create(lasting);
        api.step(world, 100);
        String played =
                api.post(world + "/step", "{'ticks': 81, 'input': {'up': 1}}").hash();
        LiveWorld live = worlds.get(api.get(world).text("/id"));

        revise(live, hero("onTick() { if (world.tick === 60) world.stop('over'); }"));
        assertThat(api.get(world).tick()).isEqualTo(60);
        revise(live, hero("onTick() { if (world.tick === 30) world.stop('over'); }"));
        revise(live, lasting);

        assertThat(api.get(world).hash()).isEqualTo(played);
        assertThat(api.get(world + "/actors/hero").number("/y")).isEqualTo(81);
    }

    @Test
    void worldsAreListedWithTheirScenariosNames() {
        String before = api.post("/v1/worlds", "{}").text("/id");
        api.create("name: duel");
        api.create("{}");

        Reply list = api.get("/v1/worlds?after=" + before);
        assertThat(list.text("/items/0/name")).isEqualTo("duel");
        assertThat(list.at("/items/1/name").isNull()).isTrue();
    }

    private static void revise(LiveWorld world, String yaml) {
        world.revise(
                Draft.of(Documents.read(yaml, null, DocumentLimits.DEFAULT), DocumentLimits.DEFAULT)
                        .check(),
                null);
    }
}
