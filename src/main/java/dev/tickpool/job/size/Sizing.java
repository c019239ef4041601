package dev.tickpool.job.size;

import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.job.Job;
import dev.tickpool.job.SeedError;
import dev.tickpool.job.Seeds;
import java.util.ArrayList;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the least size of each pool that loses nothing. A unit is a seed. */
public record Sizing(WorldSpec spec, long ticks, Seeds seeds) implements Job<Measurement, SizeReport> {
    @Override
    public int units() {
        return seeds.count();
    }

    @Override
    public Measurement run(int unit, Bench bench) {
        return trials(seeds.get(unit), bench).measure();
    }

    @Override
    public Class<Measurement> resultType() {
        return Measurement.class;
    }

    @Override
    public SizeReport conclude(Stream<Measurement> results, Bench bench) {
        var measured = new ArrayList<Long>();
        var errors = new ArrayList<SeedError>();
        var configuredErrors = new ArrayList<SeedError>();
        var tallies = new TreeMap<String, PoolTally>();
        results.forEachOrdered(result -> {
            if (result.error() != null) {
                errors.add(new SeedError(result.seed(), result.error()));
                return;
            }
            if (result.configuredError() != null) {
                configuredErrors.add(new SeedError(result.seed(), result.configuredError()));
            }
            result.demand()
                    .forEach((pool, demand) -> tallies.computeIfAbsent(pool, _ -> new PoolTally(result, demand))
                            .add(measured.size(), result, demand));
            measured.add(result.seed());
        });
        var pools = new TreeMap<String, SizeReport.Pool>();
        bench.inParallel(
                        tallies.values().stream(),
                        tally -> tally.report(measured.size(), trials(tally.peakSeed(), bench)))
                .forEachOrdered(pool -> pools.put(pool.name(), pool));
        return new SizeReport(pools, measured, errors, configuredErrors);
    }

    private Trials trials(long seed, Bench bench) {
        return new Trials(spec.withSeed(seed), ticks, bench);
    }
}
