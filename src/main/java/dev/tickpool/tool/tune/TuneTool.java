package dev.tickpool.tool.tune;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Document;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.InputError;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.List;

/** {@code tickpool tune}. */
public final class TuneTool implements Tool<TuneReport> {
    @Override
    public String name() {
        return "tune";
    }

    @Override
    public String description() {
        return "Searches for the value of a key at which the fight meets a target.";
    }

    @Override
    public List<ToolOption> options() {
        return List.of(
                ToolOption.of(
                                "vary",
                                "KEY=LOW..HIGH",
                                "The key and its range, as in types.Boss.fields.hp=100..400 or params.luck=0..1:0.05.")
                        .repeated(),
                ToolOption.of(
                                "target",
                                "PATH=NUMBER",
                                "The share of runs that meet expect, as in met=0.6, or a mean, as in time=30, metrics.kills=12 or pools.shots.refused=5.")
                        .repeated(),
                ToolOption.of(
                        "precision",
                        "AMOUNT",
                        "How closely the result is confirmed, as in 0.02 or 2%. For a share, 0.05 by default."),
                ToolOption.of("seed", "S", "Decides the runs' seeds, in place of the scenario's."));
    }

    @Override
    public String resultsKey() {
        return "points";
    }

    @Override
    public Tune job(ToolRequest request) {
        String vary = only(request, "vary", "params.hp=100..400");
        String target = only(request, "target", "met=0.6");
        Draft draft = request.scenario().withSeed(request.whole("seed")).draft();
        return new Tune(draft, TuneRange.parse(vary, draft), Target.parse(target, request.text("precision")));
    }

    private static String only(ToolRequest request, String key, String example) {
        List<String> given = request.assignments(key, ToolRequest::asText);
        if (given.size() != 1) {
            throw new InputError("tune takes one " + request.nameOf("vary") + " and one " + request.nameOf("target")
                    + (given.isEmpty()
                            ? "; " + request.nameOf(key) + " is missing, as in " + example
                            : "; fix any other key in the scenario, or with --set"));
        }
        return given.getFirst();
    }

    @Override
    public Verdict judge(TuneReport report) {
        return report.status() == TuneReport.Status.FAILED
                ? new Verdict(Verdict.Status.INCOMPLETE, List.of(report.message()), null)
                : Verdict.passedIf(report.status() == TuneReport.Status.FOUND);
    }

    @Override
    public void describe(TuneReport report, ToolRequest request, ParallelRuns runs, Document document) {
        if (report.status() != TuneReport.Status.FAILED) {
            new TuneDocument(report).addTo(document.body());
        }
    }
}
