package dev.tickpool.job.size;

import dev.tickpool.job.PoolUse;
import dev.tickpool.job.SeedError;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How big each pool must be.
 *
 * @param seeds those that ran to their end with unlimited pools
 * @param errors the seeds that did not
 * @param configuredErrors the seeds that failed only with the configured sizes
 */
public record SizeReport(
        SortedMap<String, Pool> pools, List<Long> seeds, List<SeedError> errors, List<SeedError> configuredErrors) {

    /**
     * One pool. An owner pool's sizes are for one owner.
     *
     * @param needed the highest {@code peakActive} of any seed
     * @param p50 the size that covers half the seeds, and so for {@code p95} and {@code p99}
     * @param confirmed whether {@code needed} gave the same hash and one less a refusal; null for a pool that is fixed
     *     or never used
     * @param peaks for each of the report's seeds
     * @param use on the peak's seed, summed over any owners
     */
    public record Pool(
            String name,
            String type,
            boolean perOwner,
            boolean fixed,
            int needed,
            int p50,
            int p95,
            int p99,
            long peakSeed,
            long peakTick,
            @Nullable Boolean confirmed,
            Configured configured,
            List<SizeFinding> findings,
            List<Integer> peaks,
            PoolUse use) {}

    /**
     * How the configured size fares.
     *
     * @param refused summed over the seeds, as is {@code recycled}
     * @param seedsShort in how many seeds it refused or recycled
     * @param grown the most actors that one run created beyond {@code size}
     * @param neverUsed slots that no seed needed
     */
    public record Configured(
            int size,
            @Nullable Integer maxSize,
            String whenEmpty,
            long refused,
            long recycled,
            int seedsShort,
            int grown,
            int neverUsed) {}
}
