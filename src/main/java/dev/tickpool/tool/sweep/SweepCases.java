package dev.tickpool.tool.sweep;

import dev.tickpool.report.JUnitXml;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A sweep as JUnit's cases: a suite for each combination, and a case for each run. */
public final class SweepCases {
    private final String name;
    private final JUnitXml xml;

    public SweepCases(String name) {
        this.name = name;
        xml = new JUnitXml(name);
    }

    public void add(Row row, double seconds) {
        xml.add(suite(row.vary()), "seed " + row.seed(), seconds);
        var failure = SweepReport.Failure.of(row);
        if (failure != null) {
            fail(row.seed(), row.vary(), failure.error() != null, failure.reason(), failure.reproduce());
        }
    }

    /** Call it after the last row. */
    public void add(Baseline.Comparison comparison) {
        for (var run : comparison.changed()) {
            fail(run.seed(), run.vary(), false, "changed from the baseline: " + run.describe(), run.explain());
        }
        for (var run : comparison.missing()) {
            fail(run.seed(), run.vary(), false, "the baseline lacks this run", null);
        }
    }

    public JUnitXml xml() {
        return xml;
    }

    private void fail(
            long seed, Map<String, @Nullable Object> vary, boolean isError, String message, @Nullable String command) {
        xml.fail(suite(vary), "seed " + seed, isError, message, command == null ? message : message + "\n" + command);
    }

    private String suite(Map<String, @Nullable Object> vary) {
        return vary.isEmpty() ? name : name + " [" + RowCells.label(vary) + "]";
    }
}
