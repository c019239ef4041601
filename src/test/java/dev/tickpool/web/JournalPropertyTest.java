package dev.tickpool.web;

import static dev.tickpool.web.Scenarios.TURRET;
import static dev.tickpool.web.Scenarios.script;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random commands, some refused and some failing half-way, against a world that is only ever given the sound ones. */
class JournalPropertyTest extends ServiceTest {
    private static final String DRONE = script("""
            onSpawnFromPool(args) { this.vy = Math.random(); if (args.bad) null.boom; }
            onTick() { this.x += Math.random(); if (world.tick === world.input.failAt) null.boom; }""");

    private SplittableRandom random;

    /** One command, which gives the same request to whichever world it is run on. */
    private interface Request {
        Reply sendTo(String world);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void replayForkAndImportReachTheLiveWorldsHash(long seed) {
        random = new SplittableRandom(seed);
        String scenario = "seed: " + seed + "\n" + TURRET;
        String world = api.create("durable: " + (seed % 2 == 0) + "\n" + scenario);
        String neverReplayed = api.create(scenario);
        api.putScript(world + "/types/Drone", DRONE);
        api.putScript(neverReplayed + "/types/Drone", DRONE);
        var hashes = new TreeMap<Long, String>();

        for (int command = 0; command < 50; command++) {
            if (random.nextInt(8) == 0) {
                api.post(world + "/actors", "[{'pool': 'shots'}, {'type': 'Drone', 'args': {'bad': true}}]")
                        .expect(422);
            } else if (random.nextInt(12) == 0) {
                api.post(world + "/actors", "{'type': 'Drone'}").expect(201);
                api.post(neverReplayed + "/actors", "{'type': 'Drone'}").expect(201);
                hashes.put(api.get(neverReplayed).tick(), api.get(neverReplayed).hash());
                failDuringAStep(world, neverReplayed);
            } else {
                Request request = randomRequest();
                assertThat(request.sendTo(world).status())
                        .isEqualTo(request.sendTo(neverReplayed).status())
                        .isLessThan(422);
            }
            Reply live = api.get(neverReplayed);
            assertThat(api.get(world).hash()).isEqualTo(live.hash());
            hashes.put(live.tick(), live.hash());
        }

        Reply imported = api.importWorld(api.get(world + "/export").body());
        assertThat(imported.hash()).isEqualTo(hashes.lastEntry().getValue());
        assertThat(imported.at("/pools")).isEqualTo(api.get(neverReplayed).at("/pools"));
        hashes.forEach((tick, hash) -> assertThat(api.post(imported.world() + "/fork", "{'tick': " + tick + "}")
                        .hash())
                .as("a fork at tick %d", tick)
                .isEqualTo(hash));
    }

    private void failDuringAStep(String world, String neverReplayed) {
        long failAt = api.get(world).tick() + 4;
        api.post(world + "/step", "{'ticks': 9, 'input': {'failAt': " + failAt + "}}")
                .expect(422);
        api.post(neverReplayed + "/step", "{'ticks': 3, 'input': {'failAt': " + failAt + "}}");
        for (String each : new String[] {world, neverReplayed}) {
            api.post(each + "/step", "{'ticks': 0, 'input': {}}").expect(200);
        }
    }

    private Request randomRequest() {
        int small = random.nextInt(8);
        double real = random.nextDouble(-10, 10);
        String actor = "/actors/a" + random.nextInt(3);
        String other = "a" + random.nextInt(3);
        return switch (random.nextInt(9)) {
            case 0, 1 -> world -> api.step(world, small);
            case 2 -> world -> api.post(world + "/step", "{'ticks': %d, 'input': {'push': %s}}".formatted(small, real));
            case 3 ->
                world -> api.post(world + "/actors", "{'type': 'Drone', 'name': '%s', 'x': %s}".formatted(other, real));
            case 4 ->
                world -> api.put(
                        world + "/pools/few", "{'type': 'Shot', 'size': %d, 'whenEmpty': 'fail'}".formatted(small));
            case 5 -> world -> api.post(world + "/actors", "[{'pool': 'few'}, {'pool': 'few'}]");
            case 6 -> world -> api.patch(world + actor, "{'vx': %s}".formatted(real));
            case 7 -> world -> api.delete(world + actor);
            default ->
                world -> small < 6
                        ? api.put(world + actor + "/prerequisites/" + other)
                        : api.delete(world + actor + "/prerequisites/" + other);
        };
    }
}
