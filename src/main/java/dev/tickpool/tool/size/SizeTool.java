package dev.tickpool.tool.size;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import dev.tickpool.text.Json;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import dev.tickpool.tool.run.RunDocument;
import java.util.List;

/** {@code tickpool size}, for a scenario. */
public final class SizeTool implements Tool<SizeReport> {
    @Override
    public String name() {
        return "size";
    }

    @Override
    public String description() {
        return "Finds, for each pool, the least size that loses nothing, in a scenario or in traces of a game.";
    }

    @Override
    public List<ToolOption> options() {
        return List.of(
                ToolOption.MANY_SEEDS,
                ToolOption.of("accept", "SHARE", "Gives the least size within this loss, as in 0.1%."),
                ToolOption.of("headroom", "SHARE", "Adds this much to each size, as in 20%."));
    }

    @Override
    public String resultsKey() {
        return "pools";
    }

    @Override
    public Sizing job(ToolRequest request) {
        var options = SizeOptions.parse(request::text, request::nameOf);
        ScenarioInput scenario = request.scenario();
        boolean readsSlots = Json.text(scenario.checked().bundle()).contains("poolIndex");
        return new Sizing(scenario.run(), request.manySeeds(), options, readsSlots);
    }

    @Override
    public Verdict judge(SizeReport report) {
        var status = report.seeds().isEmpty() ? Verdict.Status.NO_ANSWER : Verdict.Status.INCOMPLETE;
        return report.errors().isEmpty() ? Verdict.passedIf(true) : Verdict.ofFailedSeeds(report.errors(), status);
    }

    @Override
    public void describe(SizeReport report, ToolRequest request, ParallelRuns runs, Document document) {
        var sizes = new SizeDocument(report, request.scenario());
        sizes.addTo(document);
        if (request.wantsPage() && !sizes.plotted().isEmpty()) {
            SizeReport.Pool busiest = sizes.plotted().getFirst();
            Blocks page = document.body()
                    .onPage()
                    .heading("One run with the configured sizes")
                    .note("Seed " + busiest.peakSeed() + ", on which " + busiest.name() + " had its peak");
            RunDocument.addPoolsOf(request.scenario().run().withSeed(busiest.peakSeed()), runs, page);
        }
    }
}
