package dev.tickpool.cli;

import static java.util.stream.Collectors.joining;

import dev.tickpool.cli.page.Page;
import dev.tickpool.cli.page.Plot;
import dev.tickpool.engine.report.LogLine;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.job.Bench;
import dev.tickpool.job.Crew;
import dev.tickpool.job.Errand;
import dev.tickpool.job.Outcome;
import dev.tickpool.job.Run;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;
import dev.tickpool.world.view.PoolHistory;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** One run in a {@code --report}: all of {@code run}'s page, and a part of the others'. */
record RunPage(Summary summary, long seed, PoolHistory history) {
    private static final int LOG_LINES = 200;

    /** A run, with its pools' history only if that will be plotted. */
    record Making(Run run, boolean plotted) implements Errand<RunPage> {
        @Override
        public RunPage run(Bench bench) {
            var history = new PoolHistory();
            Summary summary =
                    plotted ? run.toEnd(bench, (world, ticks) -> play(world, ticks, bench, history)) : run.run(bench);
            return new RunPage(summary, run.spec().seed(), history);
        }

        private static void play(Simulation world, long ticks, Bench bench, PoolHistory history) {
            history.note(world.tick(), world.samplePools());
            while (world.tick() < ticks && world.stopped() == null) {
                bench.step(world, 1);
                history.note(world.tick(), world.samplePools());
            }
        }
    }

    /** Runs the scenario again for the page, since a job keeps too little of each of its runs. */
    static void addRun(Page page, Scenario scenario, long seed, Crew crew) {
        var again = new Run(scenario.world().withSeed(seed), scenario.ticks(), List.of());
        switch (crew.attempt(new Making(again, true))) {
            case Outcome.Done(RunPage run) -> run.addPools(page);
            case Outcome.Failed(String error) -> page.verdict("It failed: " + error, Page.Tone.BAD);
        }
    }

    /** The busiest first. Those that never held more than one actor would be flat lines, unless there is no other. */
    static <P> List<P> worthPlotting(List<P> pools, ToDoubleFunction<P> demand) {
        List<P> busy = pools.stream()
                .filter(pool -> demand.applyAsDouble(pool) > 1)
                .sorted(Comparator.comparingDouble(demand).reversed())
                .toList();
        return busy.isEmpty() ? pools : busy;
    }

    void addTo(Page page) {
        page.note("Seed " + seed + ", tick " + summary.tick() + ", " + summary.active() + " active, hash "
                + summary.hash() + (summary.digest() == null ? "" : ", digest " + summary.digest())
                + (summary.stopped() == null ? "" : ", stopped: " + summary.stopped()));
        int all = summary.expectations().size();
        if (all > 0) {
            long met = summary.expectations().stream()
                    .filter(Expectation.Outcome::met)
                    .count();
            page.verdict(met + " of " + all + " expectations met", met == all ? Page.Tone.GOOD : Page.Tone.BAD);
        }
        addPools(page.heading("Pools"));
        if (!summary.metrics().isEmpty()) {
            RunReport.metrics(summary).addTo(page.heading("Metrics"));
        }
        if (all > 0) {
            RunReport.expectations(summary).addTo(page.heading("Expectations"));
        }
        addLog(page);
    }

    private void addPools(Page page) {
        if (summary.pools().isEmpty()) {
            page.note("The run had no pool.");
            return;
        }
        RunReport.pools(summary).addTo(page);
        List<PoolReport> plotted = worthPlotting(
                summary.pools(), pool -> pool.peakActive() + (pool.spawned() + pool.refused() > 1 ? 1 : 0));
        page.plots(plotted.stream()
                .map(pool -> Plot.use(pool, history.of(pool.name())))
                .toList());
    }

    private void addLog(Page page) {
        List<LogLine> log = summary.log();
        if (!log.isEmpty()) {
            page.heading(log.size() > LOG_LINES ? "Log, the last " + LOG_LINES + " lines" : "Log")
                    .code(log.stream()
                            .skip(Math.max(0, log.size() - LOG_LINES))
                            .map(line -> "[tick " + line.tick() + "] " + line.text())
                            .collect(joining("\n")));
        }
    }
}
