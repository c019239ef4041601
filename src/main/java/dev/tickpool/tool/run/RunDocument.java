package dev.tickpool.tool.run;

import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Outcome;
import dev.tickpool.play.Run;
import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Chart;
import dev.tickpool.report.Document;
import dev.tickpool.report.Plot;
import dev.tickpool.report.Table;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.text.Json;
import dev.tickpool.text.Numbers;
import dev.tickpool.text.Words;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.Summary;
import dev.tickpool.world.view.PoolHistory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run for a person to read. */
public final class RunDocument {
    /** {@code --json} has all of it. */
    private static final int LONGEST_OUTPUT = 200;

    private static final int LOG_LINES_ON_A_PAGE = 200;

    private RunDocument() {}

    public static void describe(Summary summary, long seed, PoolHistory history, Document document) {
        Blocks body = document.body();
        // On a terminal the log comes first, so that the results are what stays on the screen.
        if (summary.logDropped() > 0) {
            body.onTerminal().text("(" + summary.logDropped() + " earlier log lines were dropped)");
        }
        body.onTerminal().lines(logLines(summary.log(), Integer.MAX_VALUE)).gap();
        body.note(document.subject() + ": tick " + summary.tick() + " ("
                + Numbers.text(Math.rint(summary.time() * 1000) / 1000) + " s), seed " + seed + ", " + summary.active()
                + " active, hash " + summary.hash() + ", digest " + summary.digest());
        if (summary.stopped() != null) {
            body.note("stopped: " + summary.stopped());
        }
        if (summary.output() != null) {
            body.note("output: " + Words.cut(show(summary.output()), LONGEST_OUTPUT));
        }
        addPools(summary, history, body.section("Pools"));
        if (!summary.metrics().isEmpty()) {
            var metrics = new Table("metric", "value");
            summary.metrics().forEach(metrics::row);
            body.section("Metrics").add(metrics);
        }
        int all = summary.expectations().size();
        if (all > 0) {
            body.section("Expectations").add(expectations(summary));
            long met = summary.expectations().stream()
                    .filter(Expectation.Outcome::met)
                    .count();
            document.conclusion()
                    .text(met + " of " + all + " expectations met", met == all ? Block.Tone.GOOD : Block.Tone.BAD);
        }
        if (!summary.log().isEmpty()) {
            body.onPage()
                    .heading(
                            summary.log().size() > LOG_LINES_ON_A_PAGE
                                    ? "Log, the last " + LOG_LINES_ON_A_PAGE + " lines"
                                    : "Log")
                    .lines(logLines(summary.log(), LOG_LINES_ON_A_PAGE));
        }
    }

    /** The last so many entries, with the tick in front of each of their lines. */
    public static List<String> logLines(List<LogLine> log, int most) {
        return log.stream()
                .skip(Math.max(0, log.size() - most))
                .flatMap(entry ->
                        Stream.of(entry.text().split("\n", -1)).map(line -> "[tick " + entry.tick() + "] " + line))
                .toList();
    }

    public static void addDump(SingleRun.Dump dump, Blocks blocks) {
        var lines = new ArrayList<String>();
        for (ActorReport actor : dump.actors()) {
            lines.add(new ScriptError.Culprit(actor.id(), actor.name(), actor.type())
                    + " at " + vector(actor.x(), actor.y(), actor.z())
                    + ", velocity " + vector(actor.vx(), actor.vy(), actor.vz())
                    + ", angle " + Words.number(actor.angle()));
            actor.state().forEach((field, value) -> lines.add("  " + field + ": " + Json.text(value)));
            for (ActorReport.Component part : actor.components()) {
                part.state()
                        .forEach((field, value) ->
                                lines.add("  " + part.name() + "." + field + ": " + Json.text(value)));
            }
        }
        blocks.gap()
                .entry(
                        "Actors at the end of tick " + dump.tick() + ": "
                                + dump.actors().size(),
                        Block.Tone.PLAIN)
                .lines(lines);
    }

    /** Plays one of a job's runs again for its page, since a job keeps too little of each. */
    public static void addPoolsOf(Run run, ParallelRuns runs, Blocks page) {
        var failure = Outcome.of(() -> {
            SingleRun.Result again = runs.call(new SingleRun(run, Set.of(), true, null));
            addPools(again.outcome().orThrow(), again.history(), page);
            return again;
        });
        if (failure instanceof Outcome.Failed<?> failed) {
            page.text("It failed: " + failed.error(), Block.Tone.BAD);
        }
    }

    /** The busiest first. Those that never held more than one actor would be flat lines, unless there is no other. */
    public static <P> List<P> worthPlotting(List<P> pools, ToDoubleFunction<P> demand) {
        List<P> busy = pools.stream()
                .filter(pool -> demand.applyAsDouble(pool) > 1)
                .sorted(Comparator.comparingDouble(demand).reversed())
                .toList();
        return busy.isEmpty() ? pools : busy;
    }

    private static void addPools(Summary summary, PoolHistory history, Blocks blocks) {
        if (summary.pools().isEmpty()) {
            blocks.onPage().note("The run had no pool.");
            return;
        }
        var headings = new ArrayList<>(List.of("pool", "type"));
        headings.addAll(PoolCounters.of(summary.pools().getFirst()).numbers().keySet());
        var table = new Table(headings);
        for (PoolReport pool : summary.pools()) {
            var cells = new ArrayList<Object>(List.of(pool.name(), pool.spec().type()));
            cells.addAll(PoolCounters.of(pool).numbers().values());
            table.row(cells);
        }
        blocks.add(table);
        if (!history.isEmpty()) {
            List<PoolReport> plotted = worthPlotting(
                    summary.pools(), pool -> pool.peakActive() + (pool.spawned() + pool.refused() > 1 ? 1 : 0));
            blocks.plots(plotted.stream()
                    .map(pool -> plot(pool, history.of(pool.name())))
                    .toList());
        }
    }

    private static Plot plot(PoolReport pool, PoolHistory.Use use) {
        return new Plot(
                pool.name(),
                pool.spec().type() + (pool.owners() > 1 ? ", summed over its owners" : ""),
                Chart.Pool.of(use.ticksPerPoint(), use.most(), use.size(), use.refused(), use.recycled()));
    }

    private static Table expectations(Summary summary) {
        var table = new Table("expect", "path", "expected", "actual");
        for (Expectation.Outcome outcome : summary.expectations()) {
            Object expected = outcome.expectation().expected();
            // Text is quoted where it is held against another kind of value, since 7 and "7" would look the same.
            boolean mixed =
                    outcome.reason() == null && (expected instanceof String) != (outcome.actual() instanceof String);
            table.row(
                    outcome.met() ? "ok" : "FAILED",
                    outcome.expectation().path(),
                    expected instanceof Map<?, ?> range ? range(range) : mixed ? Json.text(expected) : show(expected),
                    outcome.reason() != null
                            ? outcome.reason()
                            : mixed ? Json.text(outcome.actual()) : show(outcome.actual()));
        }
        return table;
    }

    private static String range(Map<?, ?> range) {
        Object min = range.get("min");
        Object max = range.get("max");
        return min == null
                ? "at most " + show(max)
                : max == null ? "at least " + show(min) : show(min) + " to " + show(max);
    }

    private static String show(@Nullable Object data) {
        return data instanceof String text ? text : Json.text(data);
    }

    private static String vector(double x, double y, double z) {
        return "(" + Words.number(x) + ", " + Words.number(y) + (z == 0 ? "" : ", " + Words.number(z)) + ")";
    }
}
