package dev.tickpool.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickpool.job.Timed;
import dev.tickpool.report.Document;
import dev.tickpool.report.TerminalText;
import dev.tickpool.tool.sweep.Baseline;
import dev.tickpool.tool.sweep.Row;
import dev.tickpool.tool.sweep.RowFormat;
import dev.tickpool.tool.sweep.RowWriter;
import dev.tickpool.tool.sweep.SweepCases;
import dev.tickpool.tool.sweep.SweepDocument;
import dev.tickpool.tool.sweep.SweepReport;
import dev.tickpool.tool.sweep.SweepTally;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.CloseShieldWriter;
import org.jspecify.annotations.Nullable;

/** Takes a sweep's rows as they come to all who want them, and prints the report at their end. */
final class RowSink {
    /** @param piped the rows take standard output, so the report goes to standard error */
    record Plan(
            String name,
            @Nullable Path file,
            boolean piped,
            RowFormat format,
            Set<String> variedKeys,
            JUnitOption junit,
            @Nullable Baseline baseline,
            boolean json) {}

    /** What {@code --json} prints. It has the rows unless they are in a file. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record WithRows(
            @JsonUnwrapped SweepReport report,
            Baseline.@Nullable Comparison baseline,
            @Nullable List<Row> rows) {}

    private final Plan plan;
    private final Terminal terminal;
    private final SweepCases cases;
    private final @Nullable List<Row> kept;

    RowSink(Plan plan, Terminal terminal) {
        this.plan = plan;
        this.terminal = terminal;
        cases = new SweepCases(plan.name());
        kept = plan.json() && plan.file() == null ? new ArrayList<>() : null;
    }

    /** @param forPage whether the report is also drawn as a page */
    SweepReport take(Stream<Timed<Row>> rows, boolean forPage) {
        Stream<Row> noted = rows.map(this::note);
        if (plan.file() != null) {
            try (var out = new RowFile(plan.file(), plan.format(), plan.variedKeys(), terminal)) {
                SweepReport report = SweepTally.of(noted.peek(out::write), forPage);
                out.commit();
                return report;
            }
        }
        return plan.piped() ? pipe(noted, forPage) : SweepTally.of(noted, forPage);
    }

    /** Compares with the baseline, writes the JUnit file and prints the report. False if a run has changed, or is new. */
    boolean finish(
            SweepReport report,
            Document document,
            BiFunction<Baseline, Baseline.RunKey, Baseline.Explanation> explainer) {
        Baseline baseline = plan.baseline();
        var comparison = baseline == null ? null : baseline.comparison(run -> explainer.apply(baseline, run));
        if (comparison != null) {
            cases.add(comparison);
            SweepDocument.describe(comparison, document);
        }
        plan.junit().write(cases.xml());
        if (plan.piped()) {
            TerminalText.print(document, terminal.err());
        } else {
            document.conclusion()
                    .onTerminal()
                    .text(
                            plan.file() == null
                                    ? "Add --out runs.csv for one row a run."
                                    : "The rows are in " + plan.file() + ".");
            terminal.print(plan.json() ? new WithRows(report, comparison, kept) : document);
        }
        return comparison == null || comparison.passes();
    }

    private Row note(Timed<Row> timed) {
        Row row = timed.result();
        if (plan.junit().wanted()) {
            cases.add(row, timed.seconds());
        }
        if (plan.baseline() != null) {
            plan.baseline().compare(row);
        }
        if (kept != null) {
            kept.add(row);
        }
        return row;
    }

    /** Once the reader has left, as {@code head} does, no more runs are played unless they are wanted for something else. */
    private SweepReport pipe(Stream<Row> rows, boolean forPage) {
        boolean onlyForTheReader = !forPage && !plan.junit().wanted() && plan.baseline() == null;
        Caller caller = terminal.caller();
        try (var writer = RowWriter.to(CloseShieldWriter.wrap(caller.out()), plan.format(), plan.variedKeys());
                var _ = terminal.onInterrupt(() -> IOUtils.closeQuietly(writer))) {
            return SweepTally.of(
                    rows.takeWhile(_ -> !caller.out().checkError()
                                    && !(onlyForTheReader && caller.readerLeft().getAsBoolean()))
                            .peek(row -> Uncheck.accept(writer::write, row)),
                    forPage);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
