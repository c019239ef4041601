package dev.tickpool.tool.kit;

import java.util.Arrays;
import org.apache.commons.statistics.distribution.TDistribution;

/** One number from each of several runs. */
public final class Sample {
    private final double[] sorted;

    /** Takes at least one value. */
    public Sample(double... values) {
        sorted = values.clone();
        Arrays.sort(sorted);
    }

    /** The least value that covers this share of the runs: the nearest rank, so always one that was seen. */
    public double percentile(int percent) {
        long rank = Math.ceilDiv((long) sorted.length * percent, 100);
        return sorted[(int) Math.max(rank, 1) - 1];
    }

    public double min() {
        return sorted[0];
    }

    public double max() {
        return sorted[sorted.length - 1];
    }

    public double mean() {
        return min() == max() ? min() : Arrays.stream(sorted).average().orElseThrow();
    }

    /** Half the width of Student's 95% confidence interval of the mean. It takes at least two values. */
    public double margin() {
        double mean = mean();
        return margin(
                Arrays.stream(sorted)
                        .map(value -> (value - mean) * (value - mean))
                        .sum(),
                sorted.length);
    }

    /** The same, from the sum of the values' squared distances from their mean. */
    public static double margin(double squares, int count) {
        int degrees = count - 1;
        return squares == 0
                ? 0
                : TDistribution.of(degrees).inverseSurvivalProbability(0.025) * Math.sqrt(squares / degrees / count);
    }
}
