package dev.tickpool.tool.sweep;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tickpool.tool.kit.Share;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How the runs of a sweep behaved.
 *
 * @param errors runs that did not finish
 * @param unmet runs that finished and missed an expectation
 * @param failures the first few of each kind, errors before the others
 * @param samples null unless a page is wanted
 */
public record SweepReport(
        int runs,
        int errors,
        int unmet,
        List<Combination> combinations,
        List<Failure> failures,
        @JsonIgnore @Nullable RowSamples samples) {
    /**
     * The runs that share their varied values.
     *
     * @param met null where the scenario expects nothing
     * @param stats by summary path, over the runs that finished
     */
    public record Combination(
            Map<String, @Nullable Object> vary,
            int runs,
            int errors,
            @Nullable Share met,
            SortedMap<String, Spread> stats) {}

    /**
     * One number over the runs.
     *
     * @param ciLow with {@code ciHigh}, the 95% confidence interval of the mean; null for a single run
     * @param unset runs that never set it, where it counts as 0
     */
    public record Spread(
            double mean,
            @Nullable Double ciLow,
            @Nullable Double ciHigh,
            double min,
            double p5,
            double p50,
            double p95,
            double p99,
            double max,
            int unset) {}

    /** A run that ended in an error or missed an expectation, and the command that runs it again. */
    public record Failure(
            long seed,
            Map<String, @Nullable Object> vary,
            @Nullable String error,
            @Nullable String unmet,
            @Nullable String reproduce) {

        static @Nullable Failure of(Row row) {
            String error = row.text(Columns.ERROR);
            String unmet = row.text(Columns.UNMET);
            return error == null && unmet == null
                    ? null
                    : new Failure(row.seed(), row.vary(), error, unmet, row.text(Columns.REPRODUCE));
        }

        public String reason() {
            return String.valueOf(error == null ? unmet : error);
        }
    }
}
