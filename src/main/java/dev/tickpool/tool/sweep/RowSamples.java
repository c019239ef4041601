package dev.tickpool.tool.sweep;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a page plots of a sweep's finished runs, beyond their statistics: each run's peaks and metrics. */
public final class RowSamples {
    static final String PEAK = ".peakActive";
    private static final int MOST_METRICS = 60;

    /** By summary path, a value for each run that had it. */
    private final SortedMap<String, DoubleArrayList> samples = new TreeMap<>();

    private int metrics;
    private int runs;
    private @Nullable Row busiest;
    private double busiestPeaks = -1;

    void add(Row row) {
        runs++;
        double allPeaks = 0;
        for (var cell : row.cells().entrySet()) {
            String path = cell.getKey();
            boolean isPeak = path.startsWith(Columns.POOLS) && path.endsWith(PEAK);
            boolean isMetric =
                    path.startsWith(Columns.METRICS) && (samples.containsKey(path) || metrics++ < MOST_METRICS);
            if ((isPeak || isMetric) && cell.getValue() instanceof Number value) {
                samples.computeIfAbsent(path, _ -> new DoubleArrayList()).add(value.doubleValue());
                allPeaks += isPeak ? value.doubleValue() : 0;
            }
        }
        if (allPeaks > busiestPeaks) {
            busiest = row;
            busiestPeaks = allPeaks;
        }
    }

    /** The run whose pools' peaks add up to the most; null if none finished. */
    @Nullable
    Row busiest() {
        return busiest;
    }

    List<String> paths(String prefix) {
        return samples.keySet().stream().filter(path -> path.startsWith(prefix)).toList();
    }

    /** One for each run. A run that never had the path counts as 0, as in the statistics. */
    double[] values(String path) {
        return Arrays.copyOf(requireNonNull(samples.get(path)).toDoubleArray(), runs);
    }
}
