package dev.tickpool.server;

import dev.tickpool.engine.report.PoolReport;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Metrics, summed over all worlds. No label holds a name that a client chose, so their number is fixed. */
final class WorldMeters {
    private final Collection<LiveWorld> worlds;
    private final Counter ticks;
    private final Timer steps;
    private final Counter scriptErrors;
    private final Counter spawned;
    private final Counter recycled;
    private final Counter refused;

    /** @param worlds a view that follows the server's worlds */
    WorldMeters(MeterRegistry registry, Collection<LiveWorld> worlds) {
        this.worlds = worlds;
        ticks = counter(registry, "tickpool.ticks", "Ticks run by steps");
        scriptErrors = counter(registry, "tickpool.script.errors", "Requests that a script failed");
        spawned = counter(registry, "tickpool.pool.spawned", "Actors spawned from pools");
        recycled = counter(registry, "tickpool.pool.recycled", "Actors recycled while alive");
        refused = counter(registry, "tickpool.pool.refused", "Spawns that a pool refused");
        steps = Timer.builder("tickpool.step")
                .description("From a step's first tick until it is in the journal")
                .serviceLevelObjectives(Stream.of(1, 4, 16, 64, 250, 1_000, 4_000, 16_000)
                        .map(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        Gauge.builder("tickpool.worlds", worlds::size).register(registry);
        Gauge.builder("tickpool.worlds.loaded", () -> loaded().count()).register(registry);
        Gauge.builder("tickpool.pool.active", () -> total(PoolReport::active)).register(registry);
        Gauge.builder("tickpool.pool.idle", () -> total(PoolReport::idle)).register(registry);
    }

    private static Counter counter(MeterRegistry registry, String name, String description) {
        return Counter.builder(name).description(description).register(registry);
    }

    void ticked(long count) {
        ticks.increment((double) count);
    }

    void stepped(long count, long nanos) {
        ticked(count);
        steps.record(nanos, TimeUnit.NANOSECONDS);
    }

    void scriptFailed() {
        scriptErrors.increment();
    }

    void poolsChanged(List<PoolReport> before, List<PoolReport> after) {
        add(spawned, PoolReport::spawned, before, after);
        add(recycled, PoolReport::recycled, before, after);
        add(refused, PoolReport::refused, before, after);
    }

    private static void add(
            Counter counter, ToLongFunction<PoolReport> count, List<PoolReport> before, List<PoolReport> after) {
        counter.increment((double) Math.max(0, sum(after, count) - sum(before, count)));
    }

    private long total(ToLongFunction<PoolReport> count) {
        return loaded().mapToLong(writer -> sum(writer.pools(), count)).sum();
    }

    private Stream<JournalWriter> loaded() {
        return worlds.stream()
                .flatMap(world -> world.state() instanceof WorldState.Running(JournalWriter writer)
                        ? Stream.of(writer)
                        : Stream.empty());
    }

    private static long sum(List<PoolReport> pools, ToLongFunction<PoolReport> count) {
        long sum = 0;
        for (PoolReport pool : pools) {
            sum += count.applyAsLong(pool);
        }
        return sum;
    }
}
