package dev.tickpool.job.size;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.job.PoolUse;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one seed shows.
 *
 * @param hash at the end of the run with unlimited pools; null if that run failed
 * @param error why that run failed
 * @param configured by pool; empty if the run with the configured sizes failed
 * @param configuredError why that run failed
 */
public record Measurement(
        long seed,
        @Nullable String hash,
        @Nullable String error,
        Map<String, Demand> demand,
        Map<String, Service> configured,
        @Nullable String configuredError) {

    /**
     * What the game asks of a pool that never says no.
     *
     * @param declared as the scenario or a script gave it
     * @param oldest the first of the actors still active at the end, unless demand is steady
     */
    public record Demand(
            PoolSpec declared,
            boolean perOwner,
            int peak,
            long peakTick,
            PoolUse use,
            Trend trend,
            List<SizeFinding.OldActor> oldest) {}

    /**
     * What a pool did at its configured size.
     *
     * @param spare slots of the declared size that were never needed; below 0 if the pool grew
     */
    public record Service(long refused, long recycled, int spare) {}
}
