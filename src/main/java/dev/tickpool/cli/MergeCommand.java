package dev.tickpool.cli;

import dev.tickpool.job.sweep.RowFormat;
import dev.tickpool.job.sweep.Shards;
import dev.tickpool.text.InputError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code tickpool merge}. */
@Command(name = "merge", description = "Joins a sweep's shards into the rows that one process would have written.")
final class MergeCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "FILES", description = "What each sweep --shard wrote, in any order.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private RowOptions rows;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() {
        var shards = new Shards(terminal.caller().folder(), files);
        if (rows.format() == RowFormat.JSONL && !shards.areTyped()) {
            throw new InputError("CSV shards merge only into CSV; for JSON Lines, write the shards as .jsonl");
        }
        var result = rows.plan(files, shards.variedKeys(), true, terminal)
                .record(shards.rows(), shards.runs(), "sweep", (_, _) -> DiffHint.unknown(terminal));
        return result.changed() ? ExitStatus.FAILED : ExitStatus.FINE;
    }
}
