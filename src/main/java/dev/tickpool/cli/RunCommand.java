package dev.tickpool.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.play.Run;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import dev.tickpool.report.TerminalText;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.run.RunDocument;
import dev.tickpool.tool.run.SingleRun;
import dev.tickpool.tool.sweep.RowFormat;
import dev.tickpool.tool.trace.TraceWriter;
import dev.tickpool.world.Summary;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tickpool run}. */
@Command(name = "run", description = "Runs a scenario once, and reports on its pools.")
final class RunCommand implements Callable<Integer> {
    /** What {@code --json} prints. */
    record WithDumps(
            @JsonUnwrapped Summary.Named run,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<SingleRun.Dump> dumps) {}

    @Mixin
    private ScenarioOptions options;

    @Mixin
    private Terminal terminal;

    @Option(names = "--seed", paramLabel = "S", description = "The random seed, in place of the scenario's.")
    private @Nullable Long seed;

    @Option(names = "--json", description = "Prints the summary as JSON.")
    private boolean json;

    @Mixin
    private ReportOption page;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            description = "Also writes the spawns and returns: JSON Lines for .jsonl, .ndjson or .json, else CSV.")
    private @Nullable Path trace;

    @Option(
            names = "--dump-at",
            paramLabel = "TICK",
            split = ",",
            description = "Prints every actor's state at the end of this tick. May be repeated.")
    private List<Long> dumpTicks = new ArrayList<>();

    @Mixin
    private DebugOptions debug;

    static void requireTick(String option, long tick, Run run) {
        if (tick < 0 || tick > run.ticks()) {
            throw new InputError(
                    option + " must be from 0 to the run's last tick, " + run.ticks() + ", but is " + tick);
        }
    }

    @Override
    public Integer call() throws IOException {
        ScenarioInput scenario = options.input().withSeed(seed);
        Run run = scenario.run();
        page.check(options::files);
        dumpTicks.forEach(tick -> requireTick("--dump-at", tick, run));
        if (json) {
            // Loads the JSON writer while the runner is still starting, rather than after the run.
            Thread.startVirtualThread(() -> Json.text(Map.of("", 0L)));
        }
        SingleRun.Result result = trace == null ? play(run, null) : playWithTrace(run, trace);
        Summary summary = result.outcome().orThrow();
        terminal.noticeIfInterpreted(terminal.runners());
        summary.expectations().stream()
                .map(Expectation.Outcome::warning)
                .filter(Objects::nonNull)
                .forEach(terminal::warn);
        Document document = scenario.document("run");
        RunDocument.describe(summary, run.seed(), result.history(), document);
        var named = new Summary.Named(scenario.name(), summary);
        terminal.print(json ? new WithDumps(named, dumpTicks.isEmpty() ? null : result.dumps()) : document);
        page.write(document);
        return summary.met() ? ExitStatus.FINE : ExitStatus.FAILED;
    }

    /** It prints the dumps, and then throws the run's failure if there is one. */
    private SingleRun.Result play(Run run, TraceWriter.@Nullable Target target) {
        var single = new SingleRun(run, Set.copyOf(dumpTicks), page.wanted(), target);
        SingleRun.Result result;
        try (var runs = terminal.runs(1)) {
            result = debug.wanted() ? debug.run(single, options.file(), terminal) : runs.call(single);
        }
        List<SingleRun.Dump> dumps = result.dumps();
        if (!dumps.isEmpty() && dumps.getLast().tick() < Collections.max(dumpTicks)) {
            terminal.warn("the run ends before tick " + Collections.max(dumpTicks) + ", so the last dump is of tick "
                    + dumps.getLast().tick());
        }
        if (!json && !dumps.isEmpty()) {
            var blocks = new Blocks();
            dumps.forEach(dump -> RunDocument.addDump(dump, blocks));
            TerminalText.print(blocks, terminal.out());
            terminal.out().println();
        }
        result.outcome().orThrow().requirePaths();
        return result;
    }

    /** The runner writes to a scratch file, since it cannot reach the caller's pipes. */
    private SingleRun.Result playWithTrace(Run run, Path file) throws IOException {
        OutputFile.check("--trace", file, options.files(), terminal.caller());
        File scratch = Files.createTempFile("tickpool-trace", null).toFile();
        try (var _ = terminal.onInterrupt(scratch::delete)) {
            SingleRun.Result result =
                    play(run, new TraceWriter.Target(scratch.getAbsolutePath(), RowFormat.of(file) == RowFormat.JSONL));
            OutputFile.write(file, terminal.caller(), out -> {
                if (!result.traceIsWhole()) {
                    throw new IOException("there is no room for it in " + scratch.getParent());
                }
                Files.copy(scratch.toPath(), out);
            });
            for (PoolReport pool : result.outcome().orThrow().pools()) {
                if (pool.refused() + pool.recycled() > 0 && !pool.spec().fixed()) {
                    terminal.warn(
                            pool.name() + " ran short, so the trace shows what it gave and not what it was asked for");
                }
            }
            return result;
        } finally {
            Files.deleteIfExists(scratch.toPath());
        }
    }
}
