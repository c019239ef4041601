package dev.tickpool.tool.size;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.job.SeedError;
import dev.tickpool.tool.size.demand.Cost;
import dev.tickpool.tool.size.demand.PoolUse;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How big each pool must be. Traces stand in for seeds, numbered from 1.
 *
 * @param seeds those that ran to their end with unlimited pools
 * @param errors the seeds that did not
 * @param configuredErrors the seeds that failed only with the configured sizes
 * @param traces the files, in the order of {@code seeds}; empty for a scenario
 * @param notes what else a reader must know
 */
public record SizeReport(
        SortedMap<String, Pool> pools,
        List<Long> seeds,
        List<SeedError> errors,
        List<SeedError> configuredErrors,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> traces,
        List<String> notes) {

    /**
     * One pool. An owner pool's sizes are for one owner. A trace knows no {@code type} and nothing {@code configured}.
     *
     * @param needed the highest {@code peakActive} of any seed
     * @param p50 the size that covers half the seeds, and so for {@code p95} and {@code p99}
     * @param peakTime in seconds
     * @param confirmed whether {@code needed} gave the same hash and one less a refusal; null for a pool that is fixed
     *     or never used
     * @param spawned summed over the seeds, as is {@code returned}
     * @param accepted null unless some loss is accepted
     * @param headroom the share to add, if any
     * @param peaks for each of the report's seeds
     * @param use on the peak's seed
     * @param cost over all the seeds, for the sizes up to {@code needed}
     */
    public record Pool(
            String name,
            @Nullable String type,
            boolean perOwner,
            boolean fixed,
            int needed,
            int p50,
            int p95,
            int p99,
            long peakSeed,
            long peakTick,
            double peakTime,
            @Nullable Boolean confirmed,
            long spawned,
            long returned,
            @Nullable Configured configured,
            @Nullable Accepted accepted,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            BigDecimal headroom,

            List<SizeFinding> findings,
            List<Integer> peaks,
            PoolUse use,
            List<Cost.Row> cost) {

        /** The least size that will do. */
        public int enough() {
            return accepted == null ? needed : accepted.size();
        }

        /** The size to give it: what is enough, and the headroom, rounded up. */
        public int suggested() {
            // That no seed used a pool is no reason to make it one that can never be used.
            if (configured != null && (fixed || (needed == 0 && !configured.growsTo(1)))) {
                return configured.size();
            }
            return BigDecimal.valueOf(enough())
                    .multiply(headroom == null ? BigDecimal.ONE : headroom.add(BigDecimal.ONE))
                    .setScale(0, RoundingMode.CEILING)
                    .min(BigDecimal.valueOf(Integer.MAX_VALUE))
                    .intValue();
        }

        @JsonProperty
        @JsonInclude(JsonInclude.Include.NON_NULL)
        public @Nullable Integer withHeadroom() {
            return headroom == null ? null : suggested();
        }

        /** Whether it should have more than it has. One that is given no size and can grow has none to be too small. */
        public boolean needsMore() {
            return configured != null
                    && suggested() > configured.size()
                    && !(configured.size() == 0 && configured.growsTo(suggested()));
        }

        public boolean leaks() {
            return findings.stream().anyMatch(finding -> finding.kind() == SizeFinding.Kind.PROBABLE_LEAK);
        }

        /** Such a pool, a boss's or a player's, has grown to its full size before play begins, and needs no change. */
        public boolean fillsBeforePlay() {
            return configured != null
                    && configured.size() == 0
                    && configured.grown() == needed
                    && needed > 0
                    && peakTick == 0;
        }

        @JsonProperty
        public String advice() {
            return Advice.on(this);
        }
    }

    /**
     * What happens at the configured size. A run that fails counts up to its failure.
     *
     * @param refused summed over the seeds, as is {@code recycled}
     * @param seedsShort in how many seeds it refused or recycled
     * @param seedsCrashed how many of those then failed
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
            int seedsCrashed,
            int grown,
            int neverUsed) {

        /** Whether it would reach this size by growing. */
        boolean growsTo(int wanted) {
            return whenEmpty.equals("grow") && (maxSize == null || maxSize >= wanted);
        }
    }

    /**
     * The least size that loses no more than is accepted.
     *
     * @param whenEmpty how the pool would lose
     * @param loss the share of spawns refused; or, of the actors recycled, the share of their life
     * @param confirmed whether the game was run at this size to find that, as it cannot be from a trace
     */
    public record Accepted(int size, WhenEmpty whenEmpty, double loss, boolean confirmed) {}
}
