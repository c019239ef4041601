package dev.tickpool.tool.size.demand;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds one pool's spawns and returns in one play, which come in order of time, into its {@link Demand}. An owner is any
 * key that tells one owner's slots from another's.
 */
public final class DemandMeter {
    private static final int OLDEST_SHOWN = 5;
    private static final int MOST_SITES = 10_000;

    private final double start;
    /** The minute in which the play began, since a trace's clock may have run for years. */
    private final double timeOfTickZero;

    private final int tickRate;
    private final Map<Object, Owner> owners = new LinkedHashMap<>();
    private final Map<String, SpawnSite> sites = new HashMap<>();
    private final SpawnSite unknownSite = new SpawnSite(null);
    private final ReturnedLives returned = new ReturnedLives();
    private final Overflow.Totals overflow = new Overflow.Totals();
    private final PoolUse.Recorder use = new PoolUse.Recorder();
    /** Entry n counts the owners with more than n active, so its size is what the busiest has. */
    private final IntArrayList ownersAbove = new IntArrayList();

    private int peak;
    private double peakTime;
    /** The most active at any time before the spawn of an owner's oldest survivor. */
    private int peakBeforeSurvivors;

    public DemandMeter(double start, int tickRate) {
        this.start = start;
        timeOfTickZero = Math.floor(start / 60) * 60;
        this.tickRate = tickRate;
        peakTime = start;
    }

    /** Begins a life, and gives how many its owner now has active. */
    public int spawn(MeasuredLife life, Object ownerKey, double time, @Nullable String where) {
        life.born = time;
        life.site = site(where);
        Owner owner = owners.computeIfAbsent(ownerKey, _ -> new Owner(overflow));
        int before = owner.active();
        owner.add(life);
        if (before == ownersAbove.size()) {
            ownersAbove.add(0);
        }
        ownersAbove.set(before, ownersAbove.getInt(before) + 1);
        if (owner.active() > peak) {
            peak = owner.active();
            peakTime = time;
        }
        use.note(tick(time), ownersAbove.size());
        return owner.active();
    }

    public void end(MeasuredLife life, Object ownerKey, double time) {
        Owner owner = Objects.requireNonNull(owners.get(ownerKey));
        peakBeforeSurvivors = Math.max(peakBeforeSurvivors, owner.remove(life, time));
        life.site.hadReturns = true;
        returned.add(life.born, time - life.born);
        int left = owner.active();
        ownersAbove.set(left, ownersAbove.getInt(left) - 1);
        if (ownersAbove.topInt() == 0) {
            ownersAbove.popInt();
        }
        if (left == 0 && owners.size() > 1) {
            owners.remove(ownerKey);
        }
        use.note(tick(time), ownersAbove.size());
    }

    /** Ends the play. The meter is of no further use. */
    public Demand close(double end) {
        Leak leak = leak(end);
        owners.values().forEach(owner -> owner.lives().forEach(life -> owner.overflow.end(life, end)));
        owners.clear();
        return new Demand(
                peak, tick(peakTime), peakTime, returned.count(), use.until(tick(end)), overflow.cost(peak), leak);
    }

    private SpawnSite site(@Nullable String where) {
        if (where == null) {
            return unknownSite;
        }
        return sites.size() < MOST_SITES
                ? sites.computeIfAbsent(where, SpawnSite::new)
                : sites.getOrDefault(where, unknownSite);
    }

    public long tick(double time) {
        return Math.round((time - timeOfTickZero) * tickRate);
    }

    private Stream<MeasuredLife> survivors() {
        return owners.values().stream().flatMap(Owner::lives);
    }

    private @Nullable Leak leak(double end) {
        var verdict = new LeakDetector(survivors(), returned, peak, start, end).judge();
        List<MeasuredLife> leaked = survivors()
                .filter(verdict.leaked())
                .sorted(Comparator.comparingDouble(life -> life.born))
                .toList();
        if (leaked.isEmpty()) {
            return null;
        }
        var sources =
                leaked.stream()
                        .collect(groupingBy(life -> life.site, LinkedHashMap::new, counting()))
                        .entrySet()
                        .stream()
                        .map(site -> new Leak.Source(
                                site.getKey().where, site.getValue().intValue()))
                        .sorted(Comparator.comparingInt(Leak.Source::count).reversed())
                        .toList();
        var oldest = leaked.stream()
                .limit(OLDEST_SHOWN)
                .map(life -> life.describe(tick(life.born), end - life.born))
                .toList();
        int without = owners.values().stream()
                .mapToInt(owner -> peakWithout(owner, verdict.leaked()))
                .reduce(peakBeforeSurvivors, Math::max);
        return new Leak(
                leaked.size(), tick(end), returned.count() == 0 ? null : verdict.yardstick(), without, sources, oldest);
    }

    /** The highest of the survivors' peaks, each less the leaked lives that should have been over by then. */
    private int peakWithout(Owner owner, Predicate<MeasuredLife> isLeaked) {
        List<MeasuredLife> leaked = owner.lives().filter(isLeaked).toList();
        int over = 0;
        int most = 0;
        for (MeasuredLife life : owner.lives().toList()) {
            while (over < leaked.size()
                    && leaked.get(over).place <= life.place
                    && leaked.get(over).born + returned.mean() <= life.localPeakTime + LeakDetector.INSTANT) {
                over++;
            }
            most = Math.max(most, life.localPeak - over);
        }
        return most;
    }
}
