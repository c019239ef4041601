package dev.tickpool.cli;

import dev.tickpool.engine.spec.Words;
import dev.tickpool.job.sweep.Baseline;
import dev.tickpool.job.sweep.RowFormat;
import dev.tickpool.scenario.document.InputError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    @Option(names = "--junit", paramLabel = "FILE", description = "Writes JUnit XML, with a test case for each run.")
    private @Nullable Path junit;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Lists the runs whose results differ from these earlier rows.")
    private @Nullable Path baseline;

    @Option(names = "--json", description = "Prints the report as JSON.")
    private boolean json;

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
     * @param rowsWanted whether the rows go to standard output if no file is named
     */
    RowPlan plan(List<Path> inputs, Set<String> variedKeys, boolean rowsWanted, Terminal terminal) {
        boolean implied = format != null || (rowsWanted && !json);
        boolean piped = out == null ? implied : out.equals(STANDARD_OUTPUT);
        if (piped && json) {
            throw new InputError("the rows and the --json report cannot share standard output; name a file with --out");
        }
        Path file = piped ? null : out;
        var taken = new ArrayList<>(inputs);
        if (file != null) {
            requireWritable("--out", file, taken);
            taken.add(file);
        }
        if (baseline != null) {
            taken.add(baseline);
        }
        if (junit != null) {
            requireWritable("--junit", junit, taken);
        }
        var earlier = baseline == null ? null : new Baseline(baseline, variedKeys);
        return new RowPlan(file, piped, format(), variedKeys, junit, earlier, json, terminal);
    }

    static void requireWritable(String option, Path file, List<Path> taken) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new InputError(option + " " + file + ": this is a folder; name a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new InputError(option + " " + file + ": there is no folder " + folder);
        }
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new InputError(option + " " + file + ": permission is denied");
        }
        if (taken.stream().anyMatch(other -> isSame(file, other))) {
            throw new InputError(option + " " + file + ": this command already uses that file, and would overwrite it");
        }
    }

    private static boolean isSame(Path a, Path b) {
        try {
            return (Files.exists(a) && Files.exists(b))
                    ? Files.isSameFile(a, b)
                    : a.toAbsolutePath().normalize().equals(b.toAbsolutePath().normalize());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
