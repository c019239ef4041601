package dev.tickpool.tool.diff;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Document;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.List;

/** {@code tickpool diff}. */
public final class DiffTool implements Tool<DiffReport> {
    /** The two scenarios, with their overrides. */
    record Sides(ScenarioInput old, ScenarioInput now) {
        /** With one scenario {@code set} is the change, and with two it overrides both. */
        static Sides of(ToolRequest request) {
            List<String> both = request.assignments("both", Documents::spell);
            List<String> set = request.assignments("set", Documents::spell);
            Long ticks = request.whole("ticks");
            ScenarioInput old = request.old() == null
                    ? request.scenario().with(both)
                    : request.old().with(both).with(set);
            return new Sides(
                    old.endingAt(ticks), request.scenario().with(both).with(set).endingAt(ticks));
        }
    }

    @Override
    public String name() {
        return "diff";
    }

    @Override
    public String description() {
        return "Plays two scenarios side by side, and shows where they first differ.";
    }

    @Override
    public List<ToolOption> options() {
        return List.of(
                ToolOption.of("old", "OLD", "The scenario to compare with.").spelled(),
                ToolOption.of(
                                "set",
                                "KEY=VALUE",
                                "With one scenario, the change to compare. With two, overrides a key of both. May be repeated.")
                        .repeated(),
                ToolOption.of("both", "KEY=VALUE", "Overrides a key on both sides. May be repeated.")
                        .repeated(),
                ToolOption.of("ticks", "N", "Ends both at this tick, in place of the scenarios'."),
                ToolOption.OWN_SEED,
                ToolOption.of(
                                "tolerance",
                                "AMOUNT",
                                "Passes over numbers that are no further apart than this; 1e-9 if no amount is given.")
                        .orBare("1e-9"),
                ToolOption.of(
                                "ignoreTypes",
                                "TYPE",
                                "Passes over a cosmetic type, and the ids that its spawns take. May be repeated.")
                        .spelled("--ignore-type")
                        .repeated());
    }

    @Override
    public String resultsKey() {
        return "differences";
    }

    @Override
    public Diff job(ToolRequest request) {
        if (request.old() == null
                && request.assignments("set", Documents::spell).isEmpty()) {
            throw new InputError(
                    request.origin() == ToolRequest.Origin.COMMAND_LINE
                            ? "there is nothing to compare "
                                    + request.scenario().rerun().file() + " with: give OLD and NEW, as in"
                                    + " 'diff HEAD scenario.yaml', or a change, as in 'diff scenario.yaml --set params.ways=5'"
                            : "a diff needs 'old', the scenario to compare with, or 'set', a change to this one");
        }
        var sides = Sides.of(request);
        return new Diff(sides.old().run(), sides.now().run(), request.seeds(), DiffOptions.of(request));
    }

    @Override
    public Verdict judge(DiffReport report) {
        return report.errors().isEmpty()
                ? Verdict.passedIf(report.differences().isEmpty())
                : new Verdict(
                        Verdict.Status.INCOMPLETE,
                        Verdict.ofFailedSeeds(report.errors(), Verdict.Status.INCOMPLETE)
                                .errors(),
                        null);
    }

    @Override
    public void describe(DiffReport report, ToolRequest request, ParallelRuns runs, Document document) {
        new DiffDocument(report, Sides.of(request), DiffOptions.of(request)).addTo(document);
    }
}
