package dev.tickpool.tool.sweep;

import dev.tickpool.tool.kit.Sample;
import dev.tickpool.tool.kit.Share;
import dev.tickpool.tool.sweep.SweepReport.Combination;
import dev.tickpool.tool.sweep.SweepReport.Failure;
import dev.tickpool.tool.sweep.SweepReport.Spread;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Folds rows into a report. A combination's rows come together, so only one's numbers are held at a time. */
public final class SweepTally {
    private static final int FAILURES_SHOWN = 20;

    private final List<Combination> combinations = new ArrayList<>();
    private final List<Failure> firstErrors = new ArrayList<>();
    private final List<Failure> firstUnmet = new ArrayList<>();
    private int unmet;
    private @Nullable Group group;

    private final @Nullable RowSamples samples;

    private SweepTally(@Nullable RowSamples samples) {
        this.samples = samples;
    }

    /** If {@code sampled}, the report also keeps what a page plots, which takes memory for each run. */
    public static SweepReport of(Stream<Row> rows, boolean sampled) {
        var tally = new SweepTally(sampled ? new RowSamples() : null);
        rows.forEachOrdered(tally::add);
        tally.endGroup();
        return new SweepReport(
                tally.combinations.stream().mapToInt(Combination::runs).sum(),
                tally.combinations.stream().mapToInt(Combination::errors).sum(),
                tally.unmet,
                tally.combinations,
                Stream.concat(tally.firstErrors.stream(), tally.firstUnmet.stream())
                        .toList(),
                tally.samples);
    }

    private void add(Row row) {
        if (group == null || !group.vary.equals(row.vary())) {
            endGroup();
            group = new Group(row.vary());
        }
        group.add(row);
        if (samples != null && row.text(Columns.ERROR) == null) {
            samples.add(row);
        }
        var failure = Failure.of(row);
        if (failure != null) {
            unmet += failure.error() == null ? 1 : 0;
            var failures = failure.error() == null ? firstUnmet : firstErrors;
            if (failures.size() < FAILURES_SHOWN) {
                failures.add(failure);
            }
        }
    }

    private void endGroup() {
        if (group != null) {
            combinations.add(group.combination());
        }
    }

    private static final class Group {
        private final Map<String, @Nullable Object> vary;
        private final Map<String, DoubleArrayList> measures = new HashMap<>();
        private int runs;
        private int errors;
        private int met;
        private boolean expects;

        Group(Map<String, @Nullable Object> vary) {
            this.vary = vary;
        }

        void add(Row row) {
            runs++;
            expects |= row.met() != null;
            met += Boolean.TRUE.equals(row.met()) ? 1 : 0;
            if (row.text(Columns.ERROR) != null) {
                errors++;
                return;
            }
            row.cells().forEach((column, value) -> {
                if (value instanceof Number number && Columns.isMeasure(column)) {
                    measures.computeIfAbsent(column, _ -> new DoubleArrayList()).add(number.doubleValue());
                }
            });
        }

        Combination combination() {
            var stats = new TreeMap<String, Spread>();
            measures.forEach((column, values) -> stats.put(column, spread(values, runs - errors)));
            return new Combination(vary, runs, errors, expects ? Share.of(met, runs) : null, stats);
        }
    }

    private static Spread spread(DoubleArrayList values, int runs) {
        var sample = new Sample(Arrays.copyOf(values.toDoubleArray(), runs));
        double mean = sample.mean();
        double margin = runs == 1 ? 0 : sample.margin();
        return new Spread(
                mean,
                runs == 1 ? null : mean - margin,
                runs == 1 ? null : mean + margin,
                sample.min(),
                sample.percentile(5),
                sample.percentile(50),
                sample.percentile(95),
                sample.percentile(99),
                sample.max(),
                runs - values.size());
    }
}
