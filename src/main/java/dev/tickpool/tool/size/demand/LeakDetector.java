package dev.tickpool.tool.size.demand;

import static java.util.stream.Collectors.groupingBy;

import dev.tickpool.tool.size.demand.MeasuredLife.Prospect;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The test for a leak, which package-info.java states. A line that spawns is said to leak only on strong
 * evidence. Then all of its lives that have outlasted the returned ones count as leaked.
 *
 * <p>Taking all lines as one can only add to the evidence. So the first run of a seed does not look up which line made
 * each spawn, which is slow, and only a seed that seems to leak is run again to find that out.
 */
final class LeakDetector {
    /** Sums of seconds are not exact. */
    static final double INSTANT = 1e-6;

    private static final int FEW = 3;
    private static final double FAR_FOR_A_FEW = 2;
    private static final double FAR_FOR_ONE = 5;
    private static final double SHORTEST_YARDSTICK = 0.05;
    private static final double LONGEST_OPENING = 5;
    private static final int FEWEST_FOR_A_YARDSTICK = 5;
    private static final int PILE = 30;
    private static final int MOMENTS_OF_A_PILE = 5;
    private static final int OVERDUE_FOR_EACH_SET_ASIDE = 10;

    /**
     * What the test found.
     *
     * @param yardstick the seconds within which the returned lives ended
     */
    record Verdict(Predicate<MeasuredLife> leaked, double yardstick) {}

    private final List<MeasuredLife> survivors;
    private final ReturnedLives returned;
    private final int peak;
    private final double end;
    private final double length;
    /** What is set up by this time may be meant to last. */
    private final double opening;

    LeakDetector(Stream<MeasuredLife> active, ReturnedLives returned, int peak, double start, double end) {
        survivors = active.filter(life -> life.prospect() != Prospect.DUE).toList();
        this.returned = returned;
        this.peak = peak;
        this.end = end;
        length = end - start;
        opening = start + Math.min(length / 10, LONGEST_OPENING);
    }

    /**
     * One boss that was returned after a minute would make a minute the usual life, and so hide a crowd of leaked shots.
     * So the longest returned lives are set aside in turn.
     */
    Verdict judge() {
        long mostSetAside = Math.min(ReturnedLives.LONGEST_KEPT - 1, returned.count() / 20);
        var bySite = survivors.stream().collect(groupingBy(life -> life.site));
        for (int setAside = 0; setAside <= mostSetAside; setAside++) {
            double yardstick = returned.longestBut(setAside);
            long overdue = olderThan(yardstick, survivors).count();
            boolean choked = overdue >= peak;
            var leaking = new HashSet<SpawnSite>();
            bySite.forEach((site, lives) -> {
                if (outlasts(site, lives, yardstick, choked) || pilesUp(lives)) {
                    leaking.add(site);
                }
            });
            if (!leaking.isEmpty() && overdue >= (long) OVERDUE_FOR_EACH_SET_ASIDE * setAside) {
                return new Verdict(
                        life -> leaking.contains(life.site)
                                && life.prospect() != Prospect.DUE
                                && (returned.count() == 0 || isOlder(life, yardstick)),
                        yardstick);
            }
        }
        return new Verdict(_ -> false, 0);
    }

    /**
     * Whether a line's lives are far older than the returned ones. What a line spawned in the opening does not count if
     * it never got a life back, since it may be placing walls or towers. For any other line, and for one whose lives
     * fill the pool, only the spawns from before the pool's first returned life are passed over.
     */
    private boolean outlasts(SpawnSite site, List<MeasuredLife> lives, double yardstick, boolean choked) {
        if (returned.count() == 0) {
            return false;
        }
        double excused = site.hadReturns || choked ? Math.min(opening, returned.firstBorn()) : opening;
        var evidence = lives.stream().filter(life -> life.born > excused).toList();
        return olderThan(far(FAR_FOR_A_FEW, yardstick), evidence).count() >= FEW
                || (site.hadReturns
                        && olderThan(far(FAR_FOR_ONE, yardstick), evidence)
                                .findAny()
                                .isPresent());
    }

    /**
     * The age from which a life is suspect. It is higher when few lives were returned, and at least a tenth of the play,
     * so that a slow last wave is not taken for a leak.
     */
    private double far(double factor, double yardstick) {
        double usual = Math.max(yardstick, SHORTEST_YARDSTICK);
        return Math.max(factor * usual * (1 + 10.0 / returned.count()), Math.min(length / 10, 20 * usual));
    }

    /**
     * With hardly any returned life to compare with, a leaked shot looks like a tower that is meant to stay. So this
     * reports only lives that keep piling up, or that have left the bounds.
     */
    private boolean pilesUp(List<MeasuredLife> lives) {
        if (returned.count() >= FEWEST_FOR_A_YARDSTICK) {
            return false;
        }
        var late = lives.stream().filter(life -> life.born > opening).toList();
        boolean pile = late.size() >= PILE
                && moments(late.stream()) >= MOMENTS_OF_A_PILE
                && olderThan(length / 4, late).findAny().isPresent();
        return pile || moments(olderThan(length / 4, lives).filter(life -> life.prospect() == Prospect.ASTRAY)) >= FEW;
    }

    private static long moments(Stream<MeasuredLife> lives) {
        return lives.map(life -> life.born).distinct().limit(MOMENTS_OF_A_PILE).count();
    }

    private Stream<MeasuredLife> olderThan(double seconds, List<MeasuredLife> lives) {
        return lives.stream().filter(life -> isOlder(life, seconds));
    }

    private boolean isOlder(MeasuredLife life, double seconds) {
        return end - life.born > seconds + INSTANT;
    }
}
