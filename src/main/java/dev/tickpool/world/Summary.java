package dev.tickpool.world;

import dev.tickpool.engine.report.LogLine;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.scenario.document.Members;
import java.util.ArrayList;
import java.util.HashMap;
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

    private static final Members.Keys POOL = new Members.Keys(
            "type",
            "size",
            "active",
            "idle",
            "peakActive",
            "spawned",
            "returned",
            "recycled",
            "refused",
            "doubleReturns");
    private static final Members.Keys LINE = new Members.Keys("tick", "text");
    private static final Members.Keys OUTCOME = new Members.Keys("path", "expected", "actual", "met");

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
        var members = new HashMap<String, @Nullable Object>();
        var outcomes = new ArrayList<Outcome>();
        for (Expectation expectation : expect) {
            outcomes.add(expectation.against(
                    members.computeIfAbsent(expectation.steps().first(), this::member)));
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
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("id", id);
        for (String key : Expectation.SUMMARY_KEYS) {
            data.put(key, member(key));
        }
        if (logDropped > 0) {
            data.put("logDropped", logDropped);
        }
        if (!expectations.isEmpty()) {
            var outcomes = new ArrayList<>(expectations.size());
            for (Outcome outcome : expectations) {
                outcomes.add(outcome(outcome));
            }
            data.put("expectations", outcomes);
        }
        return data;
    }

    private @Nullable Object member(String key) {
        return switch (key) {
            case "tick" -> tick;
            case "time" -> time;
            case "hash" -> hash;
            case "active" -> (long) active;
            case "stopped" -> stopped;
            case "output" -> output;
            case "metrics" -> metrics;
            case "pools" -> pools(pools);
            case "log" -> log.isEmpty() ? log : log.stream().map(Summary::line).toList();
            default -> throw new IllegalArgumentException(key);
        };
    }

    /** A pool's type and counters, as JSON data. */
    public static Map<String, @Nullable Object> pool(PoolReport pool) {
        return POOL.with(
                pool.spec().type(),
                (long) pool.size(),
                (long) pool.active(),
                (long) pool.idle(),
                (long) pool.peakActive(),
                pool.spawned(),
                pool.returned(),
                pool.recycled(),
                pool.refused(),
                pool.doubleReturns());
    }

    /** Each pool's type and counters by its name, as JSON data. */
    public static Map<String, Object> pools(List<PoolReport> pools) {
        var data = new LinkedHashMap<String, Object>();
        for (PoolReport pool : pools) {
            data.put(pool.name(), pool(pool));
        }
        return data;
    }

    /** As JSON data. */
    public static Map<String, @Nullable Object> line(LogLine line) {
        return LINE.with(line.tick(), line.text());
    }

    private static Map<String, @Nullable Object> outcome(Outcome outcome) {
        Expectation asked = outcome.expectation();
        Members plain = OUTCOME.with(asked.path(), asked.expected(), outcome.actual(), outcome.met());
        if (outcome.warning() == null && outcome.error() == null) {
            return plain;
        }
        var data = new LinkedHashMap<String, @Nullable Object>(plain);
        if (outcome.warning() != null) {
            data.put("warning", outcome.warning());
        }
        if (outcome.error() != null) {
            data.put("error", outcome.error());
        }
        return data;
    }
}
