package dev.tickpool.cli;

import dev.tickpool.job.Timed;
import dev.tickpool.report.Document;
import dev.tickpool.text.InputError;
import dev.tickpool.tool.sweep.RowFormat;
import dev.tickpool.tool.sweep.Shards;
import dev.tickpool.tool.sweep.SweepDocument;
import dev.tickpool.tool.sweep.SweepReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickpool merge}. */
@Command(name = "merge", description = "Joins a sweep's shards into the rows that one process would have written.")
final class MergeCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILES", description = "What each sweep --shard wrote, in any order.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Prints the report as JSON.")
    private boolean json;

    @Mixin
    private RowOptions rows;

    @Mixin
    private JUnitOption junit;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() {
        var shards = new Shards(terminal.caller().folder(), files);
        if (rows.format() == RowFormat.JSONL && !shards.areTyped()) {
            throw new InputError("CSV shards merge only into CSV; for JSON Lines, write the shards as .jsonl");
        }
        RowSink sink = rows.open("sweep", files, shards.variedKeys(), true, json, junit, terminal);
        // Rows hold no times, since those would differ from one sweep to the next.
        SweepReport report = sink.take(shards.rows().map(row -> new Timed<>(row, 0)), false);
        var document = new Document("merge", "sweep", List.of());
        SweepDocument.describe(report, document);
        return sink.finish(report, document, (_, _) -> BaselineExplainer.ofUnknownFiles(terminal))
                ? ExitStatus.FINE
                : ExitStatus.FAILED;
    }
}
