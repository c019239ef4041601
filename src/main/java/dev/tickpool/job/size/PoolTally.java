package dev.tickpool.job.size;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.job.Sample;
import dev.tickpool.job.size.Measurement.Demand;
import dev.tickpool.job.size.SizeFinding.Kind;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One pool's measurements, gathered over the seeds. */
final class PoolTally {
    private record Witness(Measurement run, Demand demand) {}

    /** By the seed's place. A seed in which no script declared the pool has a peak of 0. */
    private final IntArrayList peaks = new IntArrayList();

    private Witness highest;
    private @Nullable Witness highestClimbing;
    private int seedsClimbing;
    private long refused;
    private long recycled;
    private int seedsShort;
    private @Nullable Integer leastSpare;

    PoolTally(Measurement first, Demand demand) {
        highest = new Witness(first, demand);
    }

    void add(int place, Measurement run, Demand demand) {
        peaks.size(place);
        peaks.add(demand.peak());
        if (demand.peak() > highest.demand().peak()) {
            highest = new Witness(run, demand);
        }
        if (demand.trend() != Trend.STEADY) {
            seedsClimbing++;
            if (highestClimbing == null
                    || demand.peak() > highestClimbing.demand().peak()) {
                highestClimbing = new Witness(run, demand);
            }
        }
        var service = run.configured().get(demand.declared().name());
        if (service != null) {
            refused += service.refused();
            recycled += service.recycled();
            seedsShort += service.refused() + service.recycled() > 0 ? 1 : 0;
            leastSpare = leastSpare == null ? service.spare() : Math.min(leastSpare, service.spare());
        }
    }

    long peakSeed() {
        return highest.run().seed();
    }

    /** @param trials of the peak's seed */
    SizeReport.Pool report(int seeds, Trials trials) {
        peaks.size(seeds);
        var sample = new Sample(peaks.intStream().asDoubleStream().toArray());
        var peak = highest.demand();
        var pool = peak.declared();
        var findings = new ArrayList<>(leak(seeds));
        Boolean confirmed = null;
        if (!pool.fixed() && peak.peak() > 0) {
            var confirmation =
                    Confirmation.of(peak, Objects.requireNonNull(highest.run().hash()), trials);
            confirmed = confirmation.holds();
            if (confirmation.dependence() != null) {
                findings.add(new SizeFinding(Kind.DEPENDS_ON_REUSE, peakSeed(), confirmation.dependence(), List.of()));
            }
        }
        return new SizeReport.Pool(
                pool.name(),
                pool.type(),
                peak.perOwner(),
                pool.fixed(),
                peak.peak(),
                (int) sample.percentile(50),
                (int) sample.percentile(95),
                (int) sample.percentile(99),
                peakSeed(),
                peak.peakTick(),
                confirmed,
                configured(pool),
                findings,
                List.copyOf(peaks),
                peak.use());
    }

    /** Of many seeds, some end on a rise by chance; so a rise counts only if most seeds have one. */
    private List<SizeFinding> leak(int seeds) {
        if (highestClimbing == null || (highest.demand().trend() != Trend.PILING_UP && seedsClimbing * 2 <= seeds)) {
            return List.of();
        }
        String message = "Probable leak: demand is still climbing when the run ends, in " + seedsClimbing + " of "
                + seeds + " seeds, so a longer run would need more. Look for actors that are never returned.";
        return List.of(new SizeFinding(
                Kind.PROBABLE_LEAK,
                highestClimbing.run().seed(),
                message,
                highestClimbing.demand().oldest()));
    }

    private SizeReport.Configured configured(PoolSpec pool) {
        int spare = leastSpare != null
                ? leastSpare
                : Math.max(pool.size() - highest.demand().peak(), 0);
        boolean capped = pool.whenEmpty() == PoolSpec.WhenEmpty.GROW && pool.maxSize() != PoolSpec.UNLIMITED;
        return new SizeReport.Configured(
                pool.size(),
                capped ? pool.maxSize() : null,
                Words.of(pool.whenEmpty()),
                refused,
                recycled,
                seedsShort,
                Math.max(-spare, 0),
                Math.max(spare, 0));
    }
}
