package dev.tickpool.tool.size;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.tool.size.demand.Demand;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one seed shows.
 *
 * @param hash at the end of the run with unlimited pools; null if that run failed
 * @param error why that run failed
 * @param configured by pool, up to the end or the failure of the run with the configured sizes
 * @param configuredError why that run failed
 */
public record Measurement(
        long seed,
        @Nullable String hash,
        @Nullable String error,
        Map<String, Unlimited> unlimited,
        Map<String, Service> configured,
        @Nullable String configuredError) {

    /**
     * What the game asks of a pool that never says no.
     *
     * @param declared as the scenario or a script gave it
     */
    public record Unlimited(PoolSpec declared, boolean perOwner, Demand demand) {}

    /** What a pool did at its configured size. */
    public record Service(long refused, long recycled, int peak) {}
}
