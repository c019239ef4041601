package dev.tickpool.tool.sweep;

import static java.util.Objects.requireNonNull;

import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import dev.tickpool.report.Table;
import dev.tickpool.text.Cells;
import dev.tickpool.text.Percent;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.Phrases;
import dev.tickpool.tool.kit.Share;
import dev.tickpool.tool.sweep.SweepReport.Combination;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sweep's figures for a person to read, and how they compare with a baseline's. */
public final class SweepDocument {
    private static final int FAILURES_SHOWN = 5;
    /** With more, a page gives each only a row of means. */
    private static final int COMBINATIONS_IN_FULL = 50;

    private static final int MOST_MEANS = 12;

    private SweepDocument() {}

    public static void describe(SweepReport report, Document document) {
        Blocks body = document.body().section("Statistics");
        boolean tooMany = report.combinations().size() > COMBINATIONS_IN_FULL;
        if (tooMany) {
            body.onPage()
                    .note("The means of each combination. --json has every figure.")
                    .add(means(report.combinations()));
        }
        Blocks inFull = tooMany ? body.onTerminal() : body;
        for (Combination combination : report.combinations()) {
            inFull.gap()
                    .entry(heading(combination), Block.Tone.PLAIN)
                    .add(combination.stats().isEmpty() ? null : statistics(combination));
        }
        int failing = report.errors() + report.unmet();
        if (failing > 0) {
            body.section("The first runs that failed or missed an expectation");
        }
        for (int place = 0; place < report.failures().size(); place++) {
            SweepReport.Failure failure = report.failures().get(place);
            (place < FAILURES_SHOWN ? body : body.onPage())
                    .entry(RowCells.label(failure.seed(), failure.vary()) + ": " + failure.reason(), Block.Tone.PLAIN)
                    .command("", String.valueOf(failure.reproduce()));
        }
        if (failing > FAILURES_SHOWN) {
            body.onTerminal().text("... and " + (failing - FAILURES_SHOWN) + " more, each with its command in its row");
        }
        document.conclusion()
                .text(
                        runs(report.runs()) + ": " + report.errors() + " failed, " + report.unmet()
                                + " missed an expectation.",
                        failing > 0 ? Block.Tone.BAD : Block.Tone.GOOD);
    }

    public static void describe(Baseline.Comparison comparison, Document document) {
        Blocks blocks = document.conclusion().gap();
        blocks.lines(Stream.concat(
                        comparison.changed().stream()
                                .map(run ->
                                        "changed: " + RowCells.label(run.seed(), run.vary()) + ": " + run.describe()),
                        comparison.missing().stream()
                                .limit(FAILURES_SHOWN)
                                .map(run -> "not in the baseline: " + RowCells.label(run.seed(), run.vary())))
                .toList());
        blocks.text(
                "Against the baseline, " + comparison.changed().size() + " of " + runs(comparison.compared())
                        + " changed" + aside(comparison.onlyNow(), "not in it, which fails")
                        + aside(comparison.onlyInBaseline(), "only in it") + ".",
                comparison.passes() ? Block.Tone.GOOD : Block.Tone.BAD);
        comparison.notes().forEach(blocks::text);
        if (!comparison.changed().isEmpty()) {
            String command = comparison.changed().getFirst().explain();
            String hint = command.contains(" diff OLD ") ? ", with the baseline's scenario as OLD:" : ":";
            blocks.entry("To see where the first one begins to differ" + hint, Block.Tone.PLAIN)
                    .command("", command);
        }
    }

    static String heading(Combination combination) {
        Share met = combination.met();
        return (combination.vary().isEmpty() ? "" : RowCells.label(combination.vary()) + ": ")
                + runs(combination.runs())
                + (combination.errors() == 0 ? "" : ", " + combination.errors() + " failed")
                + (met == null ? "" : ", " + Percent.text(met.share()) + " met expect (95% CI " + interval(met) + ")");
    }

    static String interval(Share share) {
        return Percent.text(share.ciLow()) + " to " + Percent.text(share.ciHigh());
    }

    /** The JSON report has every counter; a person wants the metrics, the peaks, and whatever went wrong. */
    static Stream<String> tellingPaths(List<Combination> combinations) {
        return combinations.stream()
                .flatMap(combination -> combination.stats().entrySet().stream())
                .filter(stat -> stat.getKey()
                        .matches(
                                stat.getValue().max() > 0
                                        ? "(?s)tick|metrics\\..*|pools\\..*\\.(peakActive|refused|recycled|doubleReturns)"
                                        : "(?s)tick|metrics\\..*|pools\\..*\\.peakActive"))
                .map(Map.Entry::getKey)
                .distinct();
    }

    private static Table statistics(Combination combination) {
        var table = new Table("", "mean", "95% CI", "min", "p5", "p50", "p95", "p99", "max", "");
        tellingPaths(List.of(combination)).forEach(path -> {
            SweepReport.Spread spread = requireNonNull(combination.stats().get(path));
            var cells = new ArrayList<Object>(List.of(path, Phrases.rounded(spread.mean())));
            cells.add(
                    spread.ciLow() == null || spread.ciHigh() == null
                            ? ""
                            : Phrases.rounded(spread.ciLow()) + " to " + Phrases.rounded(spread.ciHigh()));
            DoubleStream.of(spread.min(), spread.p5(), spread.p50(), spread.p95(), spread.p99(), spread.max())
                    .mapToObj(Phrases::rounded)
                    .forEach(cells::add);
            cells.add(spread.unset() == 0 ? "" : "unset, so 0, in " + runs(spread.unset()));
            table.row(cells);
        });
        return table;
    }

    private static Table means(List<Combination> combinations) {
        List<String> paths =
                tellingPaths(combinations).sorted().limit(MOST_MEANS).toList();
        var headings = new ArrayList<>(combinations.getFirst().vary().keySet());
        headings.addAll(paths);
        var table = new Table(headings);
        for (Combination combination : combinations) {
            var cells = new ArrayList<@Nullable Object>();
            combination
                    .vary()
                    .values()
                    .forEach(value -> cells.add(value instanceof Number ? value : Cells.text(value)));
            for (String path : paths) {
                var spread = combination.stats().get(path);
                cells.add(spread == null ? null : Phrases.rounded(spread.mean()));
            }
            table.row(cells);
        }
        return table;
    }

    private static String aside(int count, String what) {
        return count == 0 ? "" : "; " + runs(count) + " " + what;
    }

    private static String runs(int count) {
        return Words.count(count, "run");
    }
}
