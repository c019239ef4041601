package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.hero;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WorldRoutesTest extends ServiceTest {
    @Test
    void anEmptyObjectIsAnEmptyWorld() {
        Reply created = api.post("/v1/worlds", "{}");

        assertThat(created.headers().getLocation()).hasToString(created.world());
        assertThat(created.tick()).isZero();
        assertThat(api.get(created.world()).body()).isEqualTo(created.body());
    }

    @Test
    void aStepRunsOneTickUnlessToldMore() {
        String world = api.create(TURRET);

        assertThat(api.post(world + "/step").tick()).isEqualTo(1);
        assertThat(api.post(world + "/step", "{}").tick()).isEqualTo(2);
        Reply summary = api.step(world, 118);

        assertThat(summary.number("/time")).isEqualTo(2);
        assertThat(summary.whole("/pools/shots/spawned")).isEqualTo(20);
        assertThat(summary.whole("/pools/shots/active")).isEqualTo(10);
    }

    @Test
    void howTicksAreSplitIntoStepsDoesNotChangeTheHash() {
        String whole = api.create(TURRET);
        String split = api.create("durable: false\n" + TURRET);

        for (int tick = 0; tick < 60; tick++) {
            api.step(split, 1);
        }

        assertThat(api.get(split).hash()).isEqualTo(api.step(whole, 60).hash());
    }

    @Test
    void aStepToATickIsSafeToRetryAndDoesNotBringBackItsInput() {
        String world = api.create(TURRET);
        String request = "{'toTick': 5, 'input': {'push': 1}}";
        String hash = api.post(world + "/step", request).hash();
        api.post(world + "/step", "{'ticks': 0, 'input': {'push': 100}}");

        assertThat(api.post(world + "/step", request).expect(200).hash()).isEqualTo(hash);
        assertThat(api.post(world + "/step", "{'toTick': 2}").tick()).isEqualTo(5);
        assertThat(api.step(world, 1).whole("/output/push")).isEqualTo(100);
    }

    @Test
    void inputStaysUntilItIsReplaced() {
        String world = api.create(TURRET);

        api.post(world + "/step", "{'ticks': 2, 'input': {'push': 10}}");
        api.step(world, 3);
        api.post(world + "/step", "{'ticks': 4, 'input': {'push': 1}}");

        assertThat(api.get(world + "/actors/turret").number("/x")).isEqualTo(54);
    }

    @Test
    void aStepEndsEarlyWhenTheWorldStopsAndTheNextIsRefused() {
        String world = api.create(hero("onTick() { if (world.tick === 7) world.stop('won'); }"));

        Reply summary = api.step(world, 100);

        assertThat(summary.tick()).isEqualTo(7);
        assertThat(summary.text("/stopped")).isEqualTo("won");
        api.step(world, 1).problem(409, "won", "reset");
    }

    @Test
    void aSummaryHasOnlyTheLinesOfItsOwnRequest() {
        Reply created = api.tryToCreate(
                hero("onSpawnFromPool() { console.log('born'); } onTick() { console.log('t' + world.tick); }"));

        assertThat(created.each("/log", "text")).containsExactly("born");
        assertThat(api.step(created.world(), 2).each("/log", "text")).containsExactly("t1", "t2");
        assertThat(api.step(created.world(), 1).each("/log", "text")).containsExactly("t3");
        assertThat(api.get(created.world()).at("/log")).isEmpty();
    }

    @Test
    void expectationsAreJudgedInEverySummary() {
        String world = api.create("expect: { pools.shots.spawned: 10 }\n" + TURRET);

        assertThat(api.get(world).each("/expectations", "met")).containsExactly("false");
        assertThat(api.step(world, 60).each("/expectations", "met")).containsExactly("true");
    }

    @Test
    void resetGoesBackToTheScenarioWithOptionalSeedAndParams() {
        String world = api.create(TURRET);
        String first = api.step(world, 30).hash();
        api.put(world + "/pools/extra", "{'type': 'Shot'}").expect(201);

        api.post(world + "/reset", "{'seed': 9, 'params': {'ways': 2}}").expect(200);
        String other = api.create("seed: 9\n" + TURRET.replace("ways: 1", "ways: 2"));
        assertThat(api.step(world, 30).hash()).isEqualTo(api.step(other, 30).hash());

        Reply reset = api.post(world + "/reset");
        assertThat(world).endsWith(reset.text("/id"));
        assertThat(reset.at("/pools").has("extra")).isFalse();
        assertThat(api.step(world, 30).hash()).isEqualTo(first);
    }

    @Test
    void aResetThatFailsLeavesTheWorldAsItWas() {
        String world = api.create(hero("onSpawnFromPool() { if (world.params.bad) throw new Error('no'); }"));
        String hash = api.step(world, 5).hash();

        api.post(world + "/reset", "{'params': {'+bad': true}}").problem(422, "no");

        assertThat(api.get(world).hash()).isEqualTo(hash);
    }

    @Test
    void worldsAreListedOldestFirstInPages() {
        String before = api.post("/v1/worlds", "{}").text("/id");
        List<String> ids = List.of(
                api.post("/v1/worlds", "{}").text("/id"),
                api.post("/v1/worlds", "{'durable': false}").text("/id"),
                api.post("/v1/worlds", "{}").text("/id"));

        Reply first = api.get("/v1/worlds?limit=2&after=" + before);
        Reply second = api.get("/v1/worlds?limit=2&after=" + first.text("/next"));

        assertThat(first.each("/items", "id")).isEqualTo(ids.subList(0, 2));
        assertThat(second.each("/items", "id")).isEqualTo(ids.subList(2, 3));
        assertThat(second.at("/next").isNull()).isTrue();
    }

    @Test
    void aDeletedWorldIsGone() {
        String world = api.create(TURRET);

        api.delete(world).expect(204);

        api.get(world).problem(404, "no world");
        api.step(world, 1).expect(404);
        api.delete(world).expect(404);
    }

    @Test
    void stepsThatArriveTogetherRunOneAfterAnother() throws Exception {
        String world = api.create(TURRET);
        List<Callable<Long>> steps = LongStream.range(0, 24)
                .<Callable<Long>>mapToObj(_ -> () -> api.step(world, 1).tick())
                .toList();

        try (var clients = Executors.newVirtualThreadPerTaskExecutor()) {
            assertThat(clients.invokeAll(steps))
                    .map(step -> step.resultNow())
                    .containsExactlyInAnyOrderElementsOf(
                            LongStream.rangeClosed(1, 24).boxed().toList());
        }
    }
}
