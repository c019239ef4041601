package dev.tickpool.tool.diff;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.play.Play;
import dev.tickpool.play.Results;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.play.fight.FightDigest;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.Summary;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One side of a diff, played to its end just as a sweep plays it.
 *
 * @param summary null if it failed
 * @param pools with which it must be played again to have the fields that its digest covers
 * @param activeByType how many were active at its end
 * @param loads whether it got to the end of tick 0
 */
record DiffRun(
        Run run,
        @Nullable Summary summary,
        @Nullable RuntimeException failure,
        UnaryOperator<PoolSpec> pools,
        Map<String, Integer> activeByType,
        boolean loads) {
    /** Those that an outcome tells of. The others follow from these. */
    private static final List<String> COUNTERS =
            List.of("peakActive", "spawned", "recycled", "refused", "doubleReturns");

    static DiffRun play(Run run, WorldOpener opener) {
        try (Play play = opener.open(run)) {
            var digest = FightDigest.of(play);

            boolean loads = play.to(0).failure() == null;
            RuntimeException failure = play.toEnd().failure();

            return new DiffRun(
                    run,
                    failure == null ? digest.summary() : null,
                    failure,
                    digest.pools(),
                    failure == null ? play.world().activeByType() : Map.of(),
                    loads);
        }
    }

    @Nullable
    String error() {
        return failure == null ? null : failure.getMessage();
    }

    /** By their paths in a summary. */
    Map<String, @Nullable Object> results(List<String> ignoredTypes) {
        var results = new LinkedHashMap<String, @Nullable Object>();
        if (summary == null) {
            results.put("error", error());
            return results;
        }
        results.put("stopped", summary.stopped());
        results.put("met", summary.expectations().isEmpty() ? null : summary.met());
        results.put("tick", summary.tick());
        summary.metrics().forEach((name, value) -> results.put("metrics." + name, value));
        results.put("output", summary.output());
        results.put(
                "active",
                summary.active()
                        - ignoredTypes.stream()
                                .distinct()
                                .mapToLong(type -> activeByType.getOrDefault(type, 0))
                                .sum());
        for (PoolReport pool : summary.pools()) {
            if (!ignoredTypes.contains(pool.spec().type()) && pool.spawned() + pool.refused() > 0) {
                Map<String, Long> numbers = PoolCounters.of(pool).numbers();
                COUNTERS.forEach(counter -> results.put(Results.path(pool, counter), numbers.get(counter)));
            }
        }
        return results;
    }

    /** The cells of its row that no tick's record holds as such. */
    Map<String, @Nullable Object> lastResorts() {
        var cells = new LinkedHashMap<String, @Nullable Object>();
        if (summary != null) {
            cells.put("error", Results.expectationError(summary));
            cells.put("seed", run.seed());
            cells.put("hash", summary.hash());
            cells.put("digest", summary.digest());
        }
        return cells;
    }
}
