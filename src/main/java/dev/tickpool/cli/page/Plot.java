package dev.tickpool.cli.page;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.job.size.demand.PoolUse;
import dev.tickpool.world.view.PoolHistory;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/** One plot of a page. */
public record Plot(String title, String caption, Chart chart) {
    private static final int MOST_BARS = 40;

    /** How a pool fared through one run. */
    public static Plot use(PoolReport pool, PoolHistory.Use use) {
        List<Long> ticks = ticks(use.most().size(), use.ticksPerPoint());
        return new Plot(
                pool.name(),
                pool.spec().type() + (pool.owners() > 1 ? ", summed over its owners" : ""),
                new Chart.Pool(ticks, use.most(), use.size(), use.refused(), use.recycled()));
    }

    /** What a pool that never refuses was asked for, against the size that it is given. */
    public static Plot demand(String pool, String caption, PoolUse use, int size) {
        int points = use.most().size();
        List<Long> ticks = ticks(points, use.ticksPerPoint());
        return new Plot(
                pool,
                caption,
                new Chart.Pool(ticks, use.most(), Collections.nCopies(points, size), List.of(), List.of()));
    }

    private static List<Long> ticks(int points, long ticksPerPoint) {
        return LongStream.range(0, points)
                .mapToObj(point -> point * ticksPerPoint)
                .toList();
    }

    /** A histogram of one value from each run. Whole numbers get bars that hold equally many of them. */
    public static Plot spread(String title, String caption, String label, double[] values) {
        double[] finite =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        double start = finite.length == 0 ? 0 : finite[0];
        double range = finite.length == 0 ? 0 : finite[finite.length - 1] - start;
        boolean whole = range == 0 || Arrays.stream(finite).allMatch(value -> value == Math.rint(value));
        double width = whole ? Math.ceil((range + 1) / MOST_BARS) : range / MOST_BARS;
        int[] runs = new int[Math.min((int) (range / width) + 1, MOST_BARS)];
        for (double value : finite) {
            runs[Math.min((int) ((value - start) / width), runs.length - 1)]++;
        }
        List<Integer> bars = Arrays.stream(runs).boxed().toList();
        return new Plot(title, caption, new Chart.Histogram(label, start, width, whole, bars));
    }
}
