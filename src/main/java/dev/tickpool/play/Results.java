package dev.tickpool.play;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.runner.Runaway;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.Summary;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a run ends with, in the terms that rows, targets and a diff's outcomes share. */
public final class Results {
    private Results() {}

    /** By their paths in a summary, such as {@code metrics.kills} and {@code pools.shots.refused}. */
    public static Map<String, Number> numbers(Summary summary) {
        var numbers = new LinkedHashMap<String, Number>();
        numbers.put("time", summary.time());
        numbers.put("tick", summary.tick());
        numbers.put("active", (long) summary.active());
        summary.metrics().forEach((name, value) -> numbers.put("metrics." + name, value));
        for (PoolReport pool : summary.pools()) {
            PoolCounters.of(pool).numbers().forEach((name, count) -> numbers.put(path(pool, name), count));
        }
        return numbers;
    }

    public static String path(PoolReport pool, String counter) {
        return "pools." + pool.name() + "." + counter;
    }

    /** Why an expectation cannot be judged, as when it names a metric that nothing sets; null if all can. */
    public static @Nullable String expectationError(Summary summary) {
        return summary.expectations().stream()
                .filter(outcome -> outcome.error() != null)
                .map(outcome -> "expect." + outcome.expectation().path() + ": " + outcome.error())
                .findFirst()
                .orElse(null);
    }

    /**
     * A failure in words that are the same each time, so that they can be stored and compared. The tick in which memory
     * runs out, and the line at which a loop is cut short, depend on timing and are left out.
     */
    public static String repeatable(RuntimeException failure) {
        if (failure instanceof Runaway runaway) {
            return runaway.withoutTick();
        }
        if (!(failure instanceof ScriptError error) || !error.outOfBudget()) {
            return String.valueOf(failure.getMessage());
        }
        boolean inOneTick = error.place().script() != null && !error.reason().startsWith("out of memory");
        return inOneTick
                ? error.place().script() + ": " + error.reason() + " (tick " + error.tick() + ")"
                : error.reason();
    }
}
