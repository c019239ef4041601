package dev.tickpool.cli;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Words;
import dev.tickpool.tool.sweep.Baseline;
import dev.tickpool.tool.sweep.RowFormat;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin that says what becomes of a sweep's rows. */
final class RowOptions {
    private static final Path STANDARD_OUTPUT = Path.of("-");

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes one row a run to this .csv or .jsonl file, or with - to standard output.")
    private @Nullable Path out;

    @Option(names = "--format", paramLabel = "csv|jsonl", description = "The rows' format, whatever the file's name.")
    private @Nullable String format;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Lists the runs whose results differ from these earlier rows.")
    private @Nullable Path baseline;

    RowFormat format() {
        if (format == null) {
            return out == null ? RowFormat.CSV : RowFormat.of(out);
        }
        var chosen = Words.parse(RowFormat.class, format);
        if (chosen == null) {
            throw new InputError("--format must be csv or jsonl, but is '" + format + "'");
        }
        return chosen;
    }

    /**
     * Checks all that can be checked before the first run, and writes nothing.
     *
     * @param name the sweep's, for JUnit
     * @param rowsWanted whether the rows go to standard output if no file is named
     */
    RowSink open(
            String name,
            List<Path> inputs,
            Set<String> variedKeys,
            boolean rowsWanted,
            boolean json,
            JUnitOption junit,
            Terminal terminal) {
        boolean implied = format != null || (rowsWanted && !json);
        boolean piped = out == null ? implied : out.equals(STANDARD_OUTPUT);
        if (piped && json) {
            throw new InputError("the rows and the --json report cannot share standard output; name a file with --out");
        }
        Path file = piped ? null : out;
        var taken = new ArrayList<>(inputs);
        if (file != null) {
            OutputFile.check("--out", file, taken, terminal.caller());
        }
        Stream.of(file, baseline).filter(Objects::nonNull).forEach(taken::add);
        junit.check(taken);
        var earlier = baseline == null ? null : new Baseline(terminal.caller().folder(), baseline, variedKeys);
        return new RowSink(new RowSink.Plan(name, file, piped, format(), variedKeys, junit, earlier, json), terminal);
    }
}
