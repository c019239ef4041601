package dev.tickpool.tool.sweep;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Run;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Plot;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.run.RunDocument;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The part of a sweep's document that only a page can show. */
record SweepPlots(SweepReport report, RowSamples samples) {
    void addTo(Blocks page, ScenarioInput scenario, ParallelRuns runs) {
        new MetHeatMap(report.combinations()).addTo(page);
        Row busiest = samples.busiest();
        if (busiest == null) {
            return;
        }
        List<String> peaks = RunDocument.worthPlotting(
                samples.paths(Columns.POOLS),
                path -> Arrays.stream(samples.values(path)).max().orElse(0));
        List<String> metrics = samples.paths(Columns.METRICS);
        List<String> losses = SweepDocument.tellingPaths(report.combinations())
                .filter(path -> path.startsWith(Columns.POOLS) && !path.endsWith(RowSamples.PEAK))
                .toList();
        if (busiest.vary().isEmpty()) {
            addSpreads(page, "Metrics across the seeds", metrics);
        }
        for (String key : busiest.vary().keySet()) {
            var plots = new KeyPlots(key, report.combinations());
            page.heading("Against " + key)
                    .note("The mean over the seeds, with its 95% confidence interval")
                    .plots(Stream.of(metrics, peaks, losses)
                            .flatMap(List::stream)
                            .map(plots::plot)
                            .toList());
        }
        addSpreads(page, "Peaks across the seeds", peaks);
        page.heading("Pools in the run with the highest peaks").note(RowCells.label(busiest.seed(), busiest.vary()));
        RunDocument.addPoolsOf(
                Run.of(Sweep.check(scenario.draft(), busiest.vary())).withSeed(busiest.seed()), runs, page);
    }

    private void addSpreads(Blocks page, String heading, List<String> paths) {
        String caption = "over all " + Words.count(report.runs() - report.errors(), "run");
        if (!paths.isEmpty()) {
            page.heading(heading)
                    .plots(paths.stream()
                            .map(path -> Plot.spread(
                                    path, caption, path.substring(path.lastIndexOf('.') + 1), samples.values(path)))
                            .toList());
        }
    }
}
