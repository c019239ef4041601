package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.text.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Rule 6.4: reading an actor runs none of its code. */
@WorldTest
class StateTest {
    private static TestWorld aShip(String members) {
        return aWorld().scripted("Ship", "fields: { hp: 3 }", members)
                .actor("type: Ship, name: ship")
                .start();
    }

    @Test
    void stateHoldsTheActorsOwnDataAndNothingOfTheEngines() {
        var world = aShip("label = '적'; path = [{ x: 0.5 }, null, true]; #secret = 1; get shown() { return 1; }");

        assertThat(world.actor("ship").state())
                .containsOnlyKeys("hp", "label", "path")
                .containsEntry("label", "적")
                .containsEntry("path", Arrays.asList(Map.of("x", 0.5), null, true));
    }

    @Test
    void nanAndInfinityReadAsSuch() {
        var world = aShip("ratio = 0 / 0; range = { near: [-1 / 0], far: 1 / 0 };");

        assertThat(world.actor("ship").state())
                .containsEntry("ratio", "NaN")
                .containsEntry("range", Map.of("near", List.of("-Infinity"), "far", "Infinity"));
    }

    @Test
    void objectsWithTheSameKeysAreEachReadAsTheyAreNow() {
        var world = aWorld().directedBy("""
                        const row = (b) => ({ b, 2: "two", a: 1, 1: "one" });
                        const rows = [row(1), row("text"), row(undefined), row(0.5), , row(2), row(3)];
                        world.output = rows;
                        yield;
                        delete rows[0].a;
                        Object.defineProperty(rows[5], "a", { enumerable: false });
                        Object.defineProperty(rows[6], "a", { get: () => 9 });""").start();

        assertThat(Json.text(world.simulation().output())).isEqualTo("""
                [{"1":"one","2":"two","b":1,"a":1},{"1":"one","2":"two","b":"text","a":1},{"1":"one","2":"two","a":1},\
                {"1":"one","2":"two","b":0.5,"a":1},null,\
                {"1":"one","2":"two","b":2,"a":1},{"1":"one","2":"two","b":3,"a":1}]""");
        world.simulation().step(1);
        assertThat(Json.text(world.simulation().output())).isEqualTo("""
                [{"1":"one","2":"two","b":1},{"1":"one","2":"two","b":"text","a":1},{"1":"one","2":"two","a":1},\
                {"1":"one","2":"two","b":0.5,"a":1},null,\
                {"1":"one","2":"two","b":2},{"1":"one","2":"two","b":3}]""");
    }

    @Test
    void noGetterOrConversionRuns() {
        var world = aShip("""
                onSpawnFromPool() {
                  const ran = () => note("ran");
                  Object.defineProperty(this, "own", { get: ran, enumerable: true });
                  this.nested = { get inner() { ran(); }, toJSON: ran, toString: ran, valueOf: ran };
                  this.list = Object.defineProperty([0], 0, { get: ran, enumerable: true });
                  this.list[Symbol.iterator] = ran;
                  this.seen = Object.assign(new Map([[1, 2]]), { forEach: ran, entries: ran, [Symbol.iterator]: ran });
                  world.output = { get score() { ran(); }, toJSON: ran };
                }
                toJSON() { note("ran"); }""");

        world.actor("ship");
        world.simulation().output();

        assertThat(world.notes()).isEmpty();
    }

    @Test
    void noBuiltInThatAScriptReplacedRuns() {
        var world = aShip("""
                onSpawnFromPool() {
                  this.list = [1, { a: 2 }];
                  for (const [holder, name] of [[Object, "keys"], [Object, "getOwnPropertyDescriptor"], [Array, "isArray"],
                      [JSON, "stringify"], [Array.prototype, "push"], [Array.prototype, "map"]]) {
                    const original = holder[name];
                    const counted = function (...args) { world.metrics.add("calls"); return original.apply(this, args); };
                    Reflect.set(holder, name, counted);
                  }
                }""");
        String before = world.hash();

        world.actor("ship");

        assertThat(world.hash()).isEqualTo(before);
    }

    @Test
    void cyclesAndDeepDataAreCutOff() {
        var world = aShip("""
                onSpawnFromPool() {
                  this.self = this;
                  this.loop = {};
                  this.loop.again = this.loop;
                  for (let i = 0; i < 100000; i++) this.deep = { next: this.deep };
                }""");

        assertThat(world.actor("ship").state()).containsKeys("loop", "deep");
        assertThat(world.actor("ship").state().toString()).hasSizeLessThan(2000);
    }

    @Test
    void aScriptlessActorsStateIsItsFieldsAsScriptsLeftThem() {
        var world = aWorld().type("Rock", "fields: { hp: 0.5, kind: ore }")
                .directedBy("world.spawn('Rock', { name: 'rock' }).hp += 1;")
                .start();

        assertThat(world.actor("rock").state()).containsOnly(entry("hp", 1.5), entry("kind", "ore"));
    }
}
