package dev.tickpool.cli;

import dev.tickpool.cli.page.Page;
import dev.tickpool.cli.page.Plot;
import dev.tickpool.job.Bench;
import dev.tickpool.job.SeedError;
import dev.tickpool.job.size.SizeReport;
import dev.tickpool.job.size.SizeReport.Pool;
import dev.tickpool.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;

/** The {@code --report} of {@code size}. */
record SizePage(SizeReport report, Scenario scenario) {
    private static final int ERRORS_SHOWN = 10;

    Page addTo(Page page, Bench bench) {
        page.note(SizeText.seeds(report.seeds().size()) + ", each up to tick " + scenario.ticks());
        addErrors(page, report.errors(), "failed");
        List<Pool> pools = RunPage.worthPlotting(
                List.copyOf(report.pools().values()),
                pool -> Math.max(pool.needed(), pool.configured().size()));
        if (pools.isEmpty()) {
            return page.note("No run that finished had a pool.");
        }
        pools.forEach(pool -> addAdvice(page, pool));

        SizeText.demand(report).addTo(page.heading("Demand with unlimited pools"));
        var plots = new ArrayList<Plot>();
        for (Pool pool : pools) {
            String caption = "demand on seed " + pool.peakSeed()
                    + (pool.perOwner() ? ", all owners, against one's size" : ", against its size");
            plots.add(Plot.demand(
                    pool.name(), caption, pool.use(), pool.configured().size()));
            double[] peaks = pool.peaks().stream().mapToDouble(peak -> peak).toArray();
            plots.add(Plot.spread(pool.name(), "peakActive across the seeds", "peakActive", peaks));
        }
        page.plots(plots);

        SizeText.configured(report).addTo(page.heading("With the configured sizes, summed over the seeds"));
        addErrors(page, report.configuredErrors(), "failed with these sizes");

        Pool busiest = pools.getFirst();
        page.heading("One run with the configured sizes")
                .note("Seed " + busiest.peakSeed() + ", on which " + busiest.name() + " had its peak");
        RunPage.addRun(page, scenario, busiest.peakSeed(), bench);
        return page;
    }

    private static void addAdvice(Page page, Pool pool) {
        boolean loses = pool.configured().seedsShort() > 0 && !pool.fixed();
        page.verdict(pool.name() + ": " + SizeText.advice(pool), loses ? Page.Tone.BAD : Page.Tone.PLAIN);
        pool.findings().forEach(finding -> page.verdict(pool.name() + ": " + finding.message(), Page.Tone.BAD));
    }

    private static void addErrors(Page page, List<SeedError> errors, String what) {
        if (!errors.isEmpty()) {
            page.verdict(SizeText.seeds(errors.size()) + " " + what, Page.Tone.BAD);
            errors.stream()
                    .limit(ERRORS_SHOWN)
                    .forEach(error -> page.code("seed " + error.seed() + ": " + error.error()));
        }
    }
}
