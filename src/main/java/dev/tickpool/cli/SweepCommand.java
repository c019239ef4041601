package dev.tickpool.cli;

import dev.tickpool.job.Timed;
import dev.tickpool.report.Document;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.sweep.Shard;
import dev.tickpool.tool.sweep.Sweep;
import dev.tickpool.tool.sweep.SweepReport;
import dev.tickpool.tool.sweep.SweepTool;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tickpool sweep}, whose rows are written and compared as they come. */
final class SweepCommand extends ScenarioCommand<SweepReport> {
    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Runs only part I of N, counting from 0, for merge to join.")
    private @Nullable String shard;

    @Mixin
    private RowOptions rows;

    @Mixin
    private JUnitOption junit;

    private final SweepTool sweeps;

    SweepCommand(SweepTool tool) {
        super(tool);
        sweeps = tool;
    }

    @Override
    public Integer call() {
        Shard part = shard == null ? null : Shard.parse(shard);
        ToolRequest request = request(scenario.input(), null);
        Sweep sweep = part == null ? sweeps.job(request) : sweeps.job(request).shard(part);
        var inputs = new ArrayList<>(List.of(scenario.file()));
        sweep.files().forEach(file -> inputs.add(scenario.file().resolveSibling(file)));
        Node name = request.scenario().draft().document().get("name");
        RowSink sink = rows.open(
                name.isText() ? name.text() : scenario.file().toString(),
                inputs,
                sweep.variedKeys(),
                part != null,
                json,
                junit,
                terminal);
        page.check(() -> inputs);
        try (var runs = runs()) {
            SweepReport report = sink.take(runs.results(new Timed.Units<>(sweep)), page.wanted());
            Document document = tool.document(report, request, runs);
            boolean passes = sink.finish(
                    report,
                    document,
                    (baseline, run) -> new BaselineExplainer(sweep, baseline, scenario, terminal, runs).explain(run));
            page.write(document);
            return Math.max(conclude(report, request), passes ? ExitStatus.FINE : ExitStatus.FAILED);
        }
    }
}
