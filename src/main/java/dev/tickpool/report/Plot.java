package dev.tickpool.report;

import java.util.Arrays;
import java.util.List;

/** One plot of a page. */
public record Plot(String title, String caption, Chart chart) {
    private static final int MOST_BARS = 40;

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
