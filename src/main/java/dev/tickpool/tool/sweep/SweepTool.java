package dev.tickpool.tool.sweep;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Document;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code tickpool sweep}. */
public final class SweepTool implements Tool<SweepReport> {
    @Override
    public String name() {
        return "sweep";
    }

    @Override
    public String description() {
        return "Runs many seeds under every combination of varied keys, on all cores.";
    }

    @Override
    public List<ToolOption> options() {
        return List.of(
                ToolOption.MANY_SEEDS,
                ToolOption.of(
                                "vary",
                                "KEY=A,B,C",
                                "Tries each of these values for a key, as in params.ways=3,5,7 or 100..200:50. May be repeated.")
                        .repeated());
    }

    @Override
    public @Nullable String resultsKey() {
        return null;
    }

    @Override
    public Sweep job(ToolRequest request) {
        List<VariedKey> keys = variedKeys(request.options().get("vary"));
        if (request.origin() != ToolRequest.Origin.STORED) {
            keys.forEach(key -> key.refuseTypos(request.scenario().draft()));
        }
        return Sweep.of(request.scenario(), request.manySeeds(), keys, request.wantsPage());
    }

    private static List<VariedKey> variedKeys(Node vary) {
        if (vary.isList()) {
            return vary.items().stream().map(Node::text).map(VariedKey::parse).toList();
        }
        var keys = new ArrayList<VariedKey>();
        vary.entries()
                .forEach((key, values) -> keys.add(
                        values.isText()
                                ? VariedKey.parse(key + "=" + values.text())
                                : new VariedKey(
                                        key,
                                        values.items().stream()
                                                .<@Nullable Object>map(Node::data)
                                                .toList())));
        return keys;
    }

    @Override
    public Verdict judge(SweepReport report) {
        if (report.errors() == 0) {
            return Verdict.passedIf(report.unmet() == 0);
        }
        String error = report.errors() + " of " + report.runs() + " runs failed, the first with "
                + report.failures().getFirst().reason();
        return new Verdict(Verdict.Status.RUNS_FAILED, List.of(error), null);
    }

    @Override
    public void describe(SweepReport report, ToolRequest request, ParallelRuns runs, Document document) {
        if (report.samples() != null) {
            new SweepPlots(report, report.samples()).addTo(document.body().onPage(), request.scenario(), runs);
        }
        SweepDocument.describe(report, document);
    }
}
