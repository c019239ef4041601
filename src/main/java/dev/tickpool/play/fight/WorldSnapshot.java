package dev.tickpool.play.fight;

import dev.tickpool.engine.World;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.play.Results;
import dev.tickpool.script.Scripts;
import dev.tickpool.world.PoolCounters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What belongs to the whole world at the end of a tick.
 *
 * @param counters those of the pools that are not 0, by their paths in a summary
 * @param draws how many random numbers each stream has given
 */
public record WorldSnapshot(
        double time,
        SortedMap<String, Double> metrics,
        @Nullable Object output,
        @Nullable String stopped,
        Map<String, Long> counters,
        SortedMap<String, Long> draws) {

    /** Those that tell of the fight and not of a pool's room. A cause comes before what follows from it. */
    private static final List<String> COUNTERS =
            List.of("refused", "doubleReturns", "recycled", "spawned", "returned", "peakActive", "active");

    static WorldSnapshot of(World world, Scripts scripts) {
        return new WorldSnapshot(
                world.clock().seconds(),
                world.metrics().values(),
                scripts.data().output(),
                world.stopped(),
                countersOf(world.pools().reports()),
                world.dice().draws());
    }

    public static Map<String, Long> countersOf(List<PoolReport> pools) {
        var counters = new LinkedHashMap<String, Long>();
        for (PoolReport pool : pools) {
            Map<String, Long> numbers = PoolCounters.of(pool).numbers();
            COUNTERS.forEach(name -> counters.put(Results.path(pool, name), numbers.get(name)));
        }
        counters.values().removeIf(count -> count == 0);
        return counters;
    }
}
