package dev.tickpool.tool.size;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.tool.kit.Sample;
import dev.tickpool.tool.size.SizeReport.Accepted;
import dev.tickpool.tool.size.SizeReport.Configured;
import dev.tickpool.tool.size.demand.Cost;
import dev.tickpool.tool.size.demand.Demand;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One pool's demand, gathered over plays: a scenario's seeds, or traces. */
public final class PoolTally {
    private static final int MOST_COST_ROWS = 2_000;

    /** What only a scenario can tell of a pool. */
    record Tried(PoolSpec declared, @Nullable Boolean confirmed, Configured configured) {}

    private final String name;
    private final LeakTally leaks = new LeakTally();
    /** By the play's place. A play in which nothing declared the pool has a peak of 0. */
    private final IntArrayList peaks = new IntArrayList();

    private @Nullable Demand highest;
    private long peakSeed;
    private long returned;
    private boolean perOwner;
    private Cost cost = Cost.NONE;

    public PoolTally(String name) {
        this.name = name;
    }

    /** Gives whether this play has the highest peak so far. */
    public boolean add(int place, long seed, Demand demand, boolean hasOwners) {
        peaks.size(place);
        peaks.add(demand.peak());
        returned += demand.returned();
        perOwner |= hasOwners;
        cost = cost.plus(demand.cost());
        leaks.add(seed, demand);
        if (highest != null && demand.peak() <= highest.peak()) {
            return false;
        }
        highest = demand;
        peakSeed = seed;
        return true;
    }

    public LeakTally leaks() {
        return leaks;
    }

    Demand highest() {
        return Objects.requireNonNull(highest);
    }

    Cost cost() {
        return cost;
    }

    long peakSeed() {
        return peakSeed;
    }

    /** If the game went on spawning and returning just as it did. */
    Accepted leastWithin(double loss, WhenEmpty whenEmpty) {
        int size = Math.min(1, highest().peak());
        while (exceeds(cost.at(size).loss(whenEmpty), loss)) {
            size++;
        }
        return new Accepted(size, whenEmpty, cost.at(size).loss(whenEmpty), false);
    }

    /** By more than the rounding of a sum of seconds. */
    static boolean exceeds(double share, double limit) {
        return share > limit * (1 + 1e-9);
    }

    /** For a pool of which only its demand is known, as from a trace. What it accepts to lose is refused spawns. */
    public SizeReport.Pool report(int plays, List<SizeFinding> findings, SizeOptions options) {
        Accepted accepted = options.accept() == null ? null : leastWithin(options.accept(), WhenEmpty.FAIL);
        return report(plays, findings, accepted, options.headroom(), null);
    }

    SizeReport.Pool report(
            int plays,
            List<SizeFinding> findings,
            @Nullable Accepted accepted,
            @Nullable BigDecimal headroom,
            @Nullable Tried tried) {
        peaks.size(plays);
        var sample = new Sample(peaks.intStream().asDoubleStream().toArray());
        boolean fixed = tried != null && tried.declared().fixed();
        return new SizeReport.Pool(
                name,
                tried == null ? null : tried.declared().type(),
                perOwner,
                fixed,
                highest().peak(),
                (int) sample.percentile(50),
                (int) sample.percentile(95),
                (int) sample.percentile(99),
                peakSeed,
                highest().peakTick(),
                highest().peakTime(),
                tried == null ? null : tried.confirmed(),
                cost.spawns(),
                returned,
                tried == null ? null : tried.configured(),
                accepted,
                headroom,
                findings,
                List.copyOf(peaks),
                highest().use(),
                fixed ? List.of() : costRows());
    }

    /** Every size, or evenly spaced ones where there are too many. */
    private List<Cost.Row> costRows() {
        int needed = highest().peak();
        int rows = Math.min(needed, MOST_COST_ROWS);
        return IntStream.rangeClosed(1, rows)
                .mapToObj(row -> cost.at((int) ((long) needed * row / rows)))
                .toList();
    }
}
