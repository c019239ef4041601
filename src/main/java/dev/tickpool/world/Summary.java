package dev.tickpool.world;

import dev.tickpool.engine.report.LogLine;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Expectation.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A world at the end of a tick, as REST, {@code run} and sweeps all report it.
 *
 * @param stopped the reason given to {@code world.stop}
 * @param logDropped how many earlier lines did not fit in {@code log}
 */
public record Summary(
        long tick,
        double time,
        String hash,
        int active,
        @Nullable String stopped,
        @Nullable Object output,
        SortedMap<String, Double> metrics,
        List<PoolReport> pools,
        List<LogLine> log,
        long logDropped,
        List<Outcome> expectations) {

    /** Reads the world, with the lines logged since its {@link Simulation#logCount} was {@code logStart}. */
    public static Summary of(Simulation world, List<Expectation> expect, long logStart) {
        List<LogLine> log = world.logSince(logStart);
        var summary = new Summary(
                world.tick(),
                world.time(),
                world.hash(),
                world.active(),
                world.stopped(),
                world.output(),
                world.metrics(),
                world.pools(),
                log,
                world.logCount() - logStart - log.size(),
                List.of());
        return expect.isEmpty() ? summary : summary.judgedBy(expect);
    }

    private Summary judgedBy(List<Expectation> expect) {
        Map<String, @Nullable Object> data = data("");
        var outcomes = new ArrayList<Outcome>();
        for (Expectation expectation : expect) {
            outcomes.add(expectation.against(data));
        }
        return new Summary(
                tick, time, hash, active, stopped, output, metrics, pools, log, logDropped, List.copyOf(outcomes));
    }

    /** Whether every expectation is met. */
    public boolean met() {
        return expectations.stream().allMatch(Outcome::met);
    }

    /** At the end of a run, an expectation whose path is still missing is a mistake in the scenario, and throws. */
    public void requirePaths() {
        for (Outcome outcome : expectations) {
            outcome.requirePath();
        }
    }

    /** As JSON data, in a map that the caller may add to. */
    public Map<String, @Nullable Object> data(String id) {
        var poolData = new LinkedHashMap<String, Object>();
        for (PoolReport pool : pools) {
            poolData.put(pool.name(), pool(pool));
        }
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("id", id);
        data.put("tick", tick);
        data.put("time", time);
        data.put("hash", hash);
        data.put("active", (long) active);
        data.put("stopped", stopped);
        data.put("output", output);
        data.put("metrics", metrics);
        data.put("pools", poolData);
        data.put("log", log.stream().map(Summary::line).toList());
        if (logDropped > 0) {
            data.put("logDropped", logDropped);
        }
        if (!expectations.isEmpty()) {
            data.put("expectations", expectations.stream().map(Summary::outcome).toList());
        }
        return data;
    }

    /** A pool's type and counters, as JSON data. */
    public static Map<String, @Nullable Object> pool(PoolReport pool) {
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("type", pool.spec().type());
        data.put("size", (long) pool.size());
        data.put("active", (long) pool.active());
        data.put("idle", (long) pool.idle());
        data.put("peakActive", (long) pool.peakActive());
        data.put("spawned", pool.spawned());
        data.put("returned", pool.returned());
        data.put("recycled", pool.recycled());
        data.put("refused", pool.refused());
        data.put("doubleReturns", pool.doubleReturns());
        return data;
    }

    private static Map<String, Object> line(LogLine line) {
        var data = new LinkedHashMap<String, Object>();
        data.put("tick", line.tick());
        data.put("text", line.text());
        return data;
    }

    private static Map<String, @Nullable Object> outcome(Outcome outcome) {
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("path", outcome.expectation().path());
        data.put("expected", outcome.expectation().expected());
        data.put("actual", outcome.actual());
        data.put("met", outcome.met());
        if (outcome.warning() != null) {
            data.put("warning", outcome.warning());
        }
        if (outcome.error() != null) {
            data.put("error", outcome.error());
        }
        return data;
    }
}
