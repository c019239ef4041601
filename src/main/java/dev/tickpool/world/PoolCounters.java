package dev.tickpool.world;

import dev.tickpool.engine.report.PoolReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.util.StdConverter;

/** A pool as summaries, frames and rows show it. */
public record PoolCounters(
        String type,
        int size,
        int active,
        int idle,
        int peakActive,
        long spawned,
        long returned,
        long recycled,
        long refused,
        long doubleReturns) {

    public static PoolCounters of(PoolReport pool) {
        return new PoolCounters(
                pool.spec().type(),
                pool.size(),
                pool.active(),
                pool.idle(),
                pool.peakActive(),
                pool.spawned(),
                pool.returned(),
                pool.recycled(),
                pool.refused(),
                pool.doubleReturns());
    }

    /** Every counter by its name, in the order in which a summary has them. */
    public Map<String, Long> numbers() {
        var numbers = new LinkedHashMap<String, Long>();
        numbers.put("size", (long) size);
        numbers.put("active", (long) active);
        numbers.put("idle", (long) idle);
        numbers.put("peakActive", (long) peakActive);
        numbers.put("spawned", spawned);
        numbers.put("returned", returned);
        numbers.put("recycled", recycled);
        numbers.put("refused", refused);
        numbers.put("doubleReturns", doubleReturns);
        return numbers;
    }

    public static Map<String, PoolCounters> byName(List<PoolReport> pools) {
        var counters = new LinkedHashMap<String, PoolCounters>();
        pools.forEach(pool -> counters.put(pool.name(), of(pool)));
        return counters;
    }

    /** Has the mapper write a list of reports {@link #byName}. */
    static final class ByName extends StdConverter<List<PoolReport>, Map<String, PoolCounters>> {
        @Override
        public Map<String, PoolCounters> convert(List<PoolReport> pools) {
            return byName(pools);
        }
    }
}
