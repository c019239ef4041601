package dev.tickpool.cli;

import dev.tickpool.job.sweep.Baseline;
import dev.tickpool.job.sweep.JUnitXml;
import dev.tickpool.job.sweep.Row;
import dev.tickpool.job.sweep.RowFormat;
import dev.tickpool.job.sweep.RowWriter;
import dev.tickpool.job.sweep.SweepReport;
import dev.tickpool.job.sweep.SweepTally;
import dev.tickpool.text.Json;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a sweep's rows go as they come, and the report at their end.
 *
 * @param piped the rows take standard output, so the report goes to standard error
 */
record RowPlan(
        @Nullable Path file,
        boolean piped,
        RowFormat format,
        Set<String> variedKeys,
        @Nullable Path junit,
        @Nullable Baseline baseline,
        boolean json,
        Terminal terminal) {

    /** @param changed whether any run differs from the baseline, or is not in it */
    record Result(SweepReport report, boolean changed) {}

    Result record(
            Stream<Row> rows,
            int runs,
            String name,
            BiFunction<Baseline, Baseline.Run, Baseline.Explainer> explainers) {
        var cases = new JUnitXml(name);
        var kept = new ArrayList<Row>();
        Consumer<Row> note = row -> {
            if (junit != null) {
                cases.add(row);
            }
            if (baseline != null) {
                baseline.compare(row);
            }
            if (json && file == null) {
                kept.add(row);
            }
        };
        SweepReport report;
        try (var progress = new Progress(terminal, runs, "runs")) {
            report = write(progress.over(rows).peek(note));
        }
        var comparison = baseline == null ? null : baseline.comparison(run -> explainers.apply(baseline, run));
        if (junit != null) {
            if (comparison != null) {
                cases.add(comparison);
            }
            OutputFile.write(junit, terminal.caller(), cases::writeTo);
        }
        print(report, comparison, kept);
        return new Result(report, comparison != null && !comparison.passes());
    }

    private SweepReport write(Stream<Row> rows) {
        if (file == null) {
            return piped ? pipe(rows) : SweepTally.of(rows);
        }
        try (var out = new RowFile(file, format, variedKeys, terminal)) {
            var report = SweepTally.of(rows.peek(out::write));
            out.commit();
            return report;
        }
    }

    private SweepReport pipe(Stream<Row> rows) {
        try (var writer = RowWriter.to(new KeptOpen(terminal.out()), format, variedKeys);
                var _ = terminal.onInterrupt(() -> send(writer::close))) {
            return SweepTally.of(rows.peek(row -> send(() -> writer.write(row))));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private interface Sending {
        void run() throws IOException;
    }

    private static void send(Sending sending) {
        try {
            sending.run();
        } catch (IOException failure) {
            throw new UncheckedIOException(new IOException("standard output: " + failure.getMessage(), failure));
        }
    }

    private void print(SweepReport report, Baseline.@Nullable Comparison comparison, List<Row> kept) {
        if (json) {
            var data = Json.data(report);
            if (comparison != null) {
                data.put("baseline", Json.data(comparison));
            }
            if (file == null) {
                data.put("rows", kept.stream().map(Row::cells).toList());
            }
            terminal.json(data);
            return;
        }
        var out = piped ? terminal.err() : terminal.out();
        var text = new SweepText(out);
        text.print(report);
        if (comparison != null) {
            text.print(comparison);
        }
        if (!piped) {
            out.println(file == null ? "Add --out runs.csv for one row a run." : "The rows are in " + file + ".");
        }
        out.flush();
    }

    /** A PrintWriter hides its failures, and a sweep should end when nobody reads its pipe. */
    private static final class KeptOpen extends FilterWriter {
        private final PrintWriter target;

        KeptOpen(PrintWriter target) {
            super(target);
            this.target = target;
        }

        @Override
        public void flush() throws IOException {
            if (target.checkError()) {
                throw new IOException("it could not be written");
            }
        }

        @Override
        public void close() {
            target.flush();
        }
    }
}
