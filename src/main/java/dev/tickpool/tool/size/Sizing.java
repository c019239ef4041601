package dev.tickpool.tool.size;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.RemoteCall;
import dev.tickpool.job.SeedError;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Outcome.Done;
import dev.tickpool.play.Outcome.Failed;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.runner.SharedValue;
import dev.tickpool.tool.size.SizeFinding.Kind;
import dev.tickpool.tool.size.demand.Demand;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Finds the least size of each pool that loses nothing. A unit is a seed.
 *
 * @param readsSlots whether any script mentions {@code poolIndex}
 */
public record Sizing(Run run, Seeds seeds, SizeOptions options, boolean readsSlots)
        implements Job<Measurement, SizeReport> {
    /** A seed that leaked, run again to learn where each life was spawned. */
    private record Replay(Run run) implements RemoteCall<SizingRuns.Lifted> {
        @Override
        public SizingRuns.Lifted run(WorldOpener opener) {
            return new SizingRuns(run, opener).lifted(true);
        }
    }

    @Override
    public int units() {
        return seeds.count();
    }

    @Override
    public Measurement run(int unit, WorldOpener opener) {
        return new SizingRuns(run.withSeed(seeds.get(unit)), opener).measure();
    }

    @Override
    public Measurement failed(int unit, RuntimeException failure, ParallelRuns runs) {
        return new Measurement(seeds.get(unit), null, failure.getMessage(), Map.of(), Map.of(), null);
    }

    @Override
    public Class<Measurement> resultType() {
        return Measurement.class;
    }

    @Override
    public SizeReport conclude(Stream<Measurement> results, ParallelRuns runs) {
        var measured = new ArrayList<Long>();
        var errors = new ArrayList<SeedError>();
        var configuredErrors = new ArrayList<SeedError>();
        var gathered = new TreeMap<String, DeclaredPool>();
        results.forEachOrdered(result -> {
            if (result.error() != null) {
                errors.add(new SeedError(result.seed(), result.error()));
                return;
            }
            if (result.configuredError() != null) {
                configuredErrors.add(new SeedError(result.seed(), result.configuredError()));
            }
            result.unlimited()
                    .forEach((name, pool) -> gathered.computeIfAbsent(name, _ -> new DeclaredPool(pool.declared()))
                            .add(measured.size(), result, pool));
            measured.add(result.seed());
        });
        locateLeaks(gathered.values(), runs);
        var pools = new TreeMap<String, SizeReport.Pool>();
        runs.inParallel(gathered.values().stream(), pool -> report(pool, measured.size(), runs))
                .forEachOrdered(pool -> pools.put(pool.name(), pool));
        return new SizeReport(pools, measured, errors, configuredErrors, List.of(), List.of());
    }

    private void locateLeaks(Collection<DeclaredPool> pools, ParallelRuns runs) {
        var bySeed = new TreeMap<Long, List<DeclaredPool>>();
        for (DeclaredPool pool : pools) {
            pool.tally()
                    .leaks()
                    .worstSeed()
                    .ifPresent(seed ->
                            bySeed.computeIfAbsent(seed, _ -> new ArrayList<>()).add(pool));
        }
        bySeed.forEach((seed, leaking) -> {
            if (runs.attempt(new Replay(run.withSeed(seed))) instanceof Done(SizingRuns.Lifted replay)) {
                for (DeclaredPool pool : leaking) {
                    var again = replay.pools().get(pool.declared().name());
                    pool.tally()
                            .leaks()
                            .retry(again == null ? null : again.demand().leak());
                }
            }
        });
    }

    private SizeReport.Pool report(DeclaredPool pool, int seedCount, ParallelRuns runs) {
        PoolTally tally = pool.tally();
        Demand peak = tally.highest();
        var findings = new ArrayList<>(tally.leaks().findings(seed -> "seed " + seed, seedCount, "seeds"));
        Boolean confirmed = null;
        SizeReport.Accepted accepted = null;
        if (!pool.declared().fixed() && peak.peak() > 0) {
            var confirmation = new Confirmation(
                    run.withSeed(tally.peakSeed()),
                    pool.declared(),
                    peak.peak(),
                    peak.peakTick(),
                    pool.hash(),
                    readsSlots);
            var result = switch (runs.attempt(confirmation)) {
                case Done(Confirmation.Result tried) -> tried;
                case Failed<?> failed ->
                    new Confirmation.Result(false, "At that size the run fails with " + failed.error());
            };
            confirmed = result.holds();
            if (result.dependence() != null) {
                findings.add(SizeFinding.of(
                        Kind.DEPENDS_ON_REUSE, tally.peakSeed(), peak.peakTick(), result.dependence(), null));
            }
            accepted = options.accept() == null
                    ? null
                    : new Acceptance(SharedValue.of(run), pool, options.accept(), runs).find();
        }
        return tally.report(
                seedCount,
                findings,
                accepted,
                options.headroom(),
                new PoolTally.Tried(pool.declared(), confirmed, pool.configured()));
    }
}
