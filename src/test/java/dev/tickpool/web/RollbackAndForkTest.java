package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.hero;
import static dev.tickpool.web.Scenarios.script;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class RollbackAndForkTest extends ServiceTest {
    private static final String FAILS_IN_TICK_10 = """
            onTick() { this.y += 1; if (world.tick === 10) { console.log('last words');
              null.boom; } }""";
    private static final String SOUND = "onTick() { this.y += 1; }";

    @Test
    void aScriptErrorNamesItsPlaceAndCarriesTheLog() {
        Reply error = api.step(api.create(hero(FAILS_IN_TICK_10)), 60).problem(422, "boom");

        assertThat(error.text("/script")).isEqualTo("hero.js");
        assertThat(error.whole("/line")).isEqualTo(4);
        assertThat(error.tick()).isEqualTo(10);
        assertThat(error.text("/actor/name")).isEqualTo("hero");
        assertThat(error.text("/stack/0")).contains("onTick");
        assertThat(error.each("/log", "text")).containsExactly("last words");
    }

    @Test
    void afterAnErrorInATickTheWorldIsAtTheEndOfTheTickBefore() {
        String before = api.post("/v1/worlds", "{}").text("/id");
        String world = api.create(hero(FAILS_IN_TICK_10));
        api.step(world, 60).expect(422);

        assertThat(api.get(world + "/actors/hero").number("/y")).isEqualTo(9);
        assertThat(api.get("/v1/worlds?limit=1&after=" + before).whole("/items/0/tick"))
                .isEqualTo(9);
        assertThat(api.get(world).hash())
                .isEqualTo(api.step(api.create(hero(SOUND)), 9).hash());
        assertThat(api.step(world, 1).expect(422).tick()).isEqualTo(10);
    }

    @Test
    void aForkWithTheCorrectedScriptGoesOnAndKeepsItThroughAReset() {
        String world = api.create(hero(FAILS_IN_TICK_10));
        api.step(world, 60).expect(422);

        Reply fork = api.fork(world, Map.of("hero.js", script(SOUND)));

        assertThat(fork.hash()).isEqualTo(api.get(world).hash());
        assertThat(api.step(fork.world(), 51).tick()).isEqualTo(60);
        api.post(fork.world() + "/reset");
        api.step(fork.world(), 60).expect(200);
    }

    @Test
    void aForkCorrectsOnlyTheLatestVersionOfABareScript() {
        String world = api.post("/v1/worlds", "{}").world();
        api.putScript(world + "/types/Hero", script("onSpawnFromPool() { world.metrics.add('first'); }"));
        api.post(world + "/actors", "{'type': 'Hero'}");
        api.delete(world + "/actors/1");
        api.putScript(world + "/types/Hero", script(FAILS_IN_TICK_10));
        api.post(world + "/actors", "{'type': 'Hero'}");
        String name = api.step(world, 60).expect(422).text("/script");

        String fork = api.fork(world, Map.of(name, script(SOUND))).world();

        assertThat(api.step(fork, 60).whole("/metrics/first")).isEqualTo(1);
    }

    @Test
    void aCommandThatFailsHalfWayIsUndone() {
        String world = api.create(hero("onSpawnFromPool(args) { world.metrics.add('n'); args.bad && null.boom; }"));
        Reply before = api.step(world, 3);

        api.post(world + "/actors", "[{'type': 'Hero'}, {'type': 'Hero', 'args': {'bad': true}}]")
                .expect(422);

        assertThat(api.get(world).body()).isEqualTo(before.body());
        assertThat(api.post(world + "/actors", "{'type': 'Hero'}").whole("/id")).isEqualTo(2);
    }

    @Test
    void inputThatFailsItsFirstTickIsNotKept() {
        String world = api.create(hero("onTick() { if (world.input.bad) null.boom; }"));

        api.post(world + "/step", "{'input': {'bad': true}}").expect(422);

        assertThat(api.step(world, 1).tick()).isEqualTo(1);
    }

    @Test
    void aScriptThatDoesNotLoadRegistersNothing() {
        String world = api.post("/v1/worlds", "{}").world();

        assertThat(api.putScript(world + "/types/Bad", "\nexport default class {{")
                        .expect(422)
                        .whole("/line"))
                .isEqualTo(2);

        api.put(world + "/types/Bad", "{}").expect(201);
    }

    @Test
    void aForkAtAnEarlierTickHasTheCommandsOfThatTickAndNoneAfter() {
        String world = api.create(TURRET);
        String at10 =
                api.post(world + "/step", "{'ticks': 10, 'input': {'push': 1}}").hash();
        api.step(world, 10);
        api.post(world + "/actors", "{'pool': 'shots'}");
        String at20 = api.get(world).hash();
        String at30 =
                api.post(world + "/step", "{'ticks': 10, 'input': {'push': 5}}").hash();

        Reply fork = api.post(world + "/fork", "{'tick': 20}");

        assertThat(fork.hash()).isEqualTo(at20);
        assertThat(api.step(fork.world(), 1).whole("/output/push")).isEqualTo(1);
        assertThat(api.post(world + "/fork", "{'tick': 10}").hash()).isEqualTo(at10);
        assertThat(api.get(world).hash()).isEqualTo(at30);
    }

    @Test
    void aForkEndsWhereAChangedScriptStopsTheWorld() {
        String world = api.create(hero(SOUND));
        api.step(world, 20);
        api.delete(world + "/actors/hero");

        Reply fork = api.fork(world, Map.of("hero.js", script("onTick() { world.tick === 5 && world.stop('x'); }")));

        assertThat(fork.tick()).isEqualTo(5);
        assertThat(fork.whole("/active")).isEqualTo(1);
    }

    @Test
    void aForkThatCannotBeMadeSaysWhyAndLeavesNoWorld() {
        String world = api.create(hero(SOUND));
        api.step(world, 20);
        api.delete(world + "/actors/hero");

        api.post(world + "/fork", "{'tick': 21}").problem(409, "only at tick 20");
        api.fork(world, Map.of("heros.js", "")).problem(400, "hero.js");
        api.fork(world, Map.of("hero.js", script(FAILS_IN_TICK_10))).problem(422, "boom");
        api.fork(world, Map.of("hero.js", script("onTick() { this.release(); }")))
                .problem(409, "tick 20", "hero");

        assertThat(api.get("/v1/worlds?after=" + api.get(world).text("/id")).at("/items"))
                .isEmpty();
    }
}
