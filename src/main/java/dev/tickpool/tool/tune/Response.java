package dev.tickpool.tool.tune;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.jspecify.annotations.Nullable;

/** What the runs so far say of how the result goes with the value. Values are known by their index in the range. */
final class Response {
    /**
     * The runs at one value.
     *
     * @param squares the sum of their squared distances from their mean
     */
    record Point(long index, int runs, double mean, double squares) {
        Point and(Point other) {
            int all = runs + other.runs;
            double apart = other.mean - mean;
            return new Point(
                    index,
                    all,
                    mean + apart * other.runs / all,
                    squares + other.squares + apart * apart * runs * other.runs / all);
        }
    }

    /**
     * Where the response may cross the target.
     *
     * @param open whether it may also do so beyond an end of the range
     * @param outside whether it can only do so there, in which case that end is both {@code low} and {@code high}
     */
    record Bracket(long low, long high, boolean open, boolean outside) {}

    /** A rise or a fall, and how many standard errors it measures. */
    record Slope(Point from, Point to, double errors) {}

    /** Of calling a monotonic response otherwise. */
    private static final double RISK = 0.005;

    /**
     * How much worse than the best, in variances, a fit may be. Chi-squared's 3.84 is too little, since a search
     * crowds its runs where the response is nearly flat; SearchTest measures the coverage that this gives.
     */
    private static final double PLAUSIBLE = 3;

    private final TreeMap<Long, Point> points = new TreeMap<>();
    private final double target;

    Response(double target) {
        this.target = target;
    }

    void add(Point point) {
        points.merge(point.index(), point, Point::and);
    }

    List<Point> points() {
        return List.copyOf(points.values());
    }

    List<Point> within(long low, long high) {
        return List.copyOf(points.subMap(low, true, high, true).values());
    }

    /** Inverts the likelihood-ratio test of each place of crossing, among all monotonic responses. */
    Bracket bracket(double variance) {
        List<Point> all = points();
        List<Point> rising = offsets(1);
        if (misfit(offsets(-1), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)
                < misfit(rising, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)) {
            rising = offsets(-1);
        }
        var misfits = new double[all.size() + 1];
        for (int gap = 0; gap <= all.size(); gap++) {
            misfits[gap] = misfit(rising.subList(0, gap), Double.NEGATIVE_INFINITY, 0)
                    + misfit(rising.subList(gap, all.size()), 0, Double.POSITIVE_INFINITY);
        }
        double limit = DoubleStream.of(misfits).min().orElseThrow() + PLAUSIBLE * variance;
        int first = 0;
        int last = all.size();
        while (misfits[first] > limit) {
            first++;
        }
        while (misfits[last] > limit) {
            last--;
        }
        return new Bracket(
                all.get(Math.max(first - 1, 0)).index(),
                all.get(Math.min(last, all.size() - 1)).index(),
                first == 0 || last == all.size(),
                last == 0 || first == all.size());
    }

    /** The points with their distance from the target as their mean, turned over if the sign is -1. */
    private List<Point> offsets(int sign) {
        return points.values().stream()
                .map(point -> new Point(point.index(), point.runs(), sign * (point.mean() - target), 0))
                .toList();
    }

    /** The squared error of the best rising fit within these bounds, by pooling adjacent violators. */
    private static double misfit(List<Point> points, double least, double most) {
        var blocks = new ArrayList<Point>();
        for (Point point : points) {
            Point block = point;
            while (!blocks.isEmpty() && blocks.getLast().mean() > block.mean()) {
                block = blocks.removeLast().and(block);
            }
            blocks.add(block);
        }
        return blocks.stream()
                .mapToDouble(block -> {
                    double beyond = block.mean() - Math.clamp(block.mean(), least, most);
                    return block.squares() + block.runs() * beyond * beyond;
                })
                .sum();
    }

    /** The index in the bracket whose result is likely to be nearest to the target. */
    long estimate(Bracket bracket) {
        List<Point> near = within(bracket.low(), bracket.high());
        Point nearest = near.stream()
                .min(Comparator.comparingDouble(point -> Math.abs(point.mean() - target)))
                .orElseThrow();
        long width = bracket.high() - bracket.low();
        if (width <= 1 || (nearest.mean() == target && nearest.squares() == 0)) {
            return nearest.index();
        }
        double crossing = lineCrossing(within(bracket.low() - width / 2, bracket.high() + width / 2));
        return Double.isFinite(crossing)
                ? Math.clamp(Math.round(crossing), bracket.low(), bracket.high())
                : bracket.low() + width / 2;
    }

    /** Where the least-squares line through the runs meets the target. */
    private double lineCrossing(List<Point> near) {
        Point all = near.stream().reduce(Point::and).orElseThrow();
        double centre = near.stream()
                        .mapToDouble(point -> (double) point.index() * point.runs())
                        .sum()
                / all.runs();
        double along = 0;
        double across = 0;
        for (Point point : near) {
            double offset = point.index() - centre;
            along += point.runs() * offset * offset;
            across += point.runs() * offset * (point.mean() - all.mean());
        }
        return centre + (target - all.mean()) * along / across;
    }

    /** The surest change of more than {@code least} in that direction, 1 or -1, from a value to a higher one. */
    @Nullable
    Slope steepest(int sign, double least) {
        List<Point> all = points();
        Slope best = null;
        for (int i = 0; i < all.size(); i++) {
            for (Point to : all.subList(i + 1, all.size())) {
                Point from = all.get(i);
                double change = sign * (to.mean() - from.mean());
                // The variance of both together is that of a permutation test, which needs no normal results.
                Point both = from.and(to);
                double errors =
                        change / Math.sqrt(both.squares() / (both.runs() - 1) * (1.0 / from.runs() + 1.0 / to.runs()));
                if (change > least && (best == null || errors > best.errors())) {
                    best = new Slope(from, to, errors);
                }
            }
        }
        return best;
    }

    /** Whether chance is ruled out, although the slope was picked from all pairs of points. */
    boolean isSure(Slope slope) {
        double pairs = points.size() * (points.size() - 1) / 2.0;
        return slope.errors() > NormalDistribution.of(0, 1).inverseSurvivalProbability(RISK / pairs);
    }

    /** From the least mean to the greatest. */
    double span() {
        var means = points.values().stream().mapToDouble(Point::mean).summaryStatistics();
        return means.getMax() - means.getMin();
    }
}
