package dev.tickpool.job.diff;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.job.Bench;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.Json;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays one of the two scenarios. A script's failure ends it, and is kept as its outcome. */
final class Contender implements AutoCloseable {
    /** The counters that tell of the fight, and not of how much room a pool has. */
    private static final List<String> COUNTERS = List.of("peakActive", "spawned", "recycled", "refused");

    private final Scenario scenario;
    private final List<String> ignoredTypes;
    private final Bench bench;
    private final Simulation world;
    private @Nullable Side side;
    private @Nullable ScriptError failure;

    /**
     * Builds the world, which is then at tick 0.
     *
     * @throws ScriptError or a {@link Refusal}, if it cannot be built
     */
    Contender(Scenario scenario, long seed, List<String> ignoredTypes, Bench bench) {
        this.scenario = scenario;
        this.ignoredTypes = ignoredTypes;
        this.bench = bench;
        world = bench.open(scenario.world().withSeed(seed), bench.options().observedBy((engine, scripts) -> {
            side = new Side(engine, scripts, ignoredTypes);
            return side;
        }));
        attempt(side()::endTick);
    }

    Side side() {
        return Objects.requireNonNull(side);
    }

    long tick() {
        return world.tick();
    }

    @Nullable
    ScriptError failure() {
        return failure;
    }

    boolean isOver() {
        return failure != null || world.tick() >= scenario.ticks() || world.stopped() != null;
    }

    void playOneTick() {
        attempt(() -> {
            side().beginTick();
            bench.step(world, 1);
            side().endTick();
        });
    }

    /** Plays what is left, and gives its results by their paths in a summary. */
    Map<String, @Nullable Object> finish() {
        side().stopWatching();
        var results = new LinkedHashMap<String, @Nullable Object>();
        attempt(() -> {
            bench.step(world, scenario.ticks() - world.tick());
            describe(Summary.of(world, scenario.expect(), world.logCount()), results);
        });
        if (failure != null) {
            results.put("error", failure.getMessage());
        }
        return results;
    }

    private void describe(Summary summary, Map<String, @Nullable Object> results) {
        results.put("stopped", summary.stopped());
        results.put("met", summary.expectations().isEmpty() ? null : summary.met());
        results.put("tick", summary.tick());
        summary.metrics().forEach((name, value) -> results.put("metrics." + name, value));
        results.put("output", summary.output());
        results.put(
                "active",
                side().world.types().all().stream()
                        .filter(type -> !ignoredTypes.contains(type.name()))
                        .mapToLong(type -> type.activeCount())
                        .sum());
        PoolCounters.byName(summary.pools()).forEach((name, pool) -> {
            if (!ignoredTypes.contains(pool.type()) && pool.spawned() + pool.refused() > 0) {
                var counters = Json.data(pool);
                COUNTERS.forEach(counter -> results.put("pools." + name + "." + counter, counters.get(counter)));
            }
        });
    }

    private void attempt(Runnable work) {
        try {
            if (failure == null) {
                work.run();
            }
        } catch (ScriptError error) {
            failure = error;
        }
    }

    @Override
    public void close() {
        world.close();
    }
}
