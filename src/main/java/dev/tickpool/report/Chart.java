package dev.tickpool.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What a plot draws, in the shapes that the viewer's modules in {@code plots/} describe. */
public sealed interface Chart {
    /** Names its drawing function in plots/figures.js. */
    default String kind() {
        return switch (this) {
            case Pool _ -> "pool";
            case Histogram _ -> "spread";
            case Lines _ -> "metric";
        };
    }

    /** Each point is a stretch of ticks, of which {@code tick} has the first. */
    @JsonInclude(Include.NON_EMPTY)
    record Pool(List<Long> tick, List<Integer> active, List<Integer> size, List<Long> refused, List<Long> recycled)
            implements Chart {
        public static Pool of(
                long ticksPerPoint, List<Integer> active, List<Integer> size, List<Long> refused, List<Long> recycled) {
            List<Long> ticks = LongStream.range(0, active.size())
                    .mapToObj(point -> point * ticksPerPoint)
                    .toList();
            return new Pool(ticks, active, size, refused, recycled);
        }
    }

    record Histogram(String label, double start, double width, boolean whole, List<Integer> runs) implements Chart {}

    /** A result at each of a key's values. */
    record Lines(
            String key,
            List<?> values,
            List<Line> lines,
            @JsonInclude(Include.NON_NULL) @Nullable Aim aim) implements Chart {}

    /** Means and their intervals. A null is a gap. */
    record Line(
            String label,
            List<? extends @Nullable Double> mean,
            List<? extends @Nullable Double> low,
            List<? extends @Nullable Double> high) {}

    /** A result that is sought, and the two values between which it lies, if they were found. */
    record Aim(
            double target, @JsonInclude(Include.NON_EMPTY) List<Number> band) {}
}
