package dev.tickpool.tool.tune;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found. All its intervals are at 95%.
 *
 * @param value with its {@code interval} and {@code confirmed}, null unless the response crosses the target
 * @param interval where it does so
 * @param runs all that were played
 * @param points the results at each value that was tried, the confirmations among them
 */
public record TuneReport(
        String key,
        Target target,
        Status status,
        String message,
        @Nullable Number value,
        @Nullable Interval interval,
        @Nullable Confirmed confirmed,
        int runs,
        List<Tried> points) {

    /** How it ended. */
    public enum Status {
        FOUND,
        OUT_OF_REACH,
        /** The response crosses the target in one leap, so no value gives it. */
        LEAPS_OVER,
        NOT_MONOTONIC,
        FAILED
    }

    /** Values of the key. */
    public record Interval(Number low, Number high) {}

    /** The mean, or the share, over seeds that had no part in choosing the value. */
    public record Confirmed(double mean, double ciLow, double ciHigh, int runs, String seeds) {
        boolean excludes(double target) {
            return target < ciLow || target > ciHigh;
        }
    }

    /** The mean, or the share, at one value. */
    public record Tried(Number value, double mean, double ciLow, double ciHigh, int runs) {}
}
