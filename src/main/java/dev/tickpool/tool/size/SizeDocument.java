package dev.tickpool.tool.size;

import dev.tickpool.job.SeedError;
import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Chart;
import dev.tickpool.report.Document;
import dev.tickpool.report.Plot;
import dev.tickpool.report.Table;
import dev.tickpool.text.Percent;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.run.RunDocument;
import dev.tickpool.tool.size.SizeReport.Pool;
import dev.tickpool.tool.size.demand.OldActor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A sizing for a person to read: what is needed, what less would cost, and what to change.
 *
 * @param scenario null for traces, which cannot be played
 */
public record SizeDocument(SizeReport report, @Nullable ScenarioInput scenario) {
    /** The sizes whose cost is shown, as shares of what is needed. */
    private static final double[] SHOWN = {0.95, 0.9, 0.75, 0.5};

    public void addTo(Document document) {
        Blocks body = document.body();
        if (report.pools().isEmpty()) {
            document.conclusion().text(scenario == null ? "No trace had a pool." : "No run that finished had a pool.");
        } else {
            String plays = Words.count(report.seeds().size(), scenario == null ? "trace" : "seed");
            body.heading(scenario == null ? "Demand, over " + plays : "Demand with unlimited pools, over " + plays)
                    .add(demand())
                    .plots(plotted().stream().flatMap(this::plots).toList());
            addConfigured(body);
            addCost(body);
            advised().forEach(pool -> addAdvice(pool, document.conclusion()));
        }
        report.notes().forEach(note -> document.conclusion().note("note: " + note));
    }

    /** A pool that holds only the scenario's own actors has no size, and would seem to overflow it. */
    List<Pool> plotted() {
        List<Pool> pools = advised().isEmpty() ? List.copyOf(report.pools().values()) : advised();
        return RunDocument.worthPlotting(pools, pool -> Math.max(pool.needed(), sizeOf(pool)));
    }

    private List<Pool> advised() {
        return report.pools().values().stream()
                .filter(pool -> !pool.findings().isEmpty() || !pool.fillsBeforePlay())
                .toList();
    }

    /** A seed, or the trace that stands for it. */
    private String play(long seed) {
        return scenario == null ? report.traces().get((int) seed - 1) : "seed " + seed;
    }

    private Table demand() {
        boolean hasHeadroom = report.pools().values().stream().anyMatch(pool -> pool.headroom() != null);
        var headings = new ArrayList<>(List.of("pool", "needed", "p50", "p95", "p99"));
        headings.addAll(hasHeadroom ? List.of("with headroom") : List.of());
        headings.addAll(
                scenario == null ? List.of("peak trace", "peak time") : List.of("peak seed", "peak tick", "confirmed"));
        var table = new Table(headings);
        for (Pool pool : report.pools().values()) {
            var row = new ArrayList<Object>(List.of(pool.name(), pool.needed(), pool.p50(), pool.p95(), pool.p99()));
            row.addAll(hasHeadroom ? List.of(pool.suggested()) : List.of());
            if (pool.needed() > 0 && scenario == null) {
                row.addAll(List.of(play(pool.peakSeed()), Math.round(pool.peakTime() * 1000) / 1000.0));
            } else if (pool.needed() > 0) {
                row.addAll(List.of(
                        pool.peakSeed(),
                        pool.peakTick(),
                        pool.confirmed() == null ? "fixed" : pool.confirmed() ? "yes" : "NO"));
            }
            table.row(row);
        }
        return table;
    }

    private Stream<Plot> plots(Pool pool) {
        String caption = (pool.perOwner() ? "the busiest owner's demand in " : "demand in ")
                + play(pool.peakSeed())
                + (scenario == null ? ", at 60 ticks a second" : ", against its size");
        List<Integer> most = pool.use().most();
        var use = Chart.Pool.of(
                pool.use().ticksPerPoint(), most, Collections.nCopies(most.size(), sizeOf(pool)), List.of(), List.of());
        double[] peaks = pool.peaks().stream().mapToDouble(peak -> peak).toArray();
        String across = "peakActive across the " + (scenario == null ? "traces" : "seeds");
        return Stream.of(new Plot(pool.name(), caption, use), Plot.spread(pool.name(), across, "peakActive", peaks));
    }

    private static int sizeOf(Pool pool) {
        return pool.configured() == null ? pool.suggested() : pool.configured().size();
    }

    private void addConfigured(Blocks body) {
        List<SeedError> crashes = report.configuredErrors();
        var headings = List.of(
                "pool", "size", "whenEmpty", "refused", "recycled", "seeds short", "never used", "seeds crashed");
        int columns = headings.size() - (crashes.isEmpty() ? 1 : 0);
        var table = new Table(headings.subList(0, columns));
        for (Pool pool : report.pools().values()) {
            SizeReport.Configured now = pool.configured();
            if (now != null) {
                String whenEmpty = now.whenEmpty() + (now.maxSize() == null ? "" : " to " + now.maxSize());
                table.row(List.of(
                                pool.name(),
                                now.size(),
                                whenEmpty,
                                now.refused(),
                                now.recycled(),
                                now.seedsShort(),
                                now.neverUsed(),
                                now.seedsCrashed())
                        .subList(0, columns));
            }
        }
        if (scenario != null) {
            body.heading("With the configured sizes, summed over the seeds").add(table);
        }
        if (!crashes.isEmpty()) {
            body.text(
                    Words.count(crashes.size(), "seed")
                            + " crashed with these sizes (counted up to the crash), such as seed "
                            + crashes.getFirst().seed() + ": "
                            + crashes.getFirst().error(),
                    Block.Tone.BAD);
        }
    }

    private void addCost(Blocks body) {
        List<Pool> pools =
                advised().stream().filter(pool -> pool.cost().size() > 1).toList();
        var table = new Table("pool", "size", "fail refuses", "recycle takes", "which lose of their life");
        for (Pool pool : pools) {
            DoubleStream.of(SHOWN)
                    .mapToObj(share ->
                            pool.cost().get(Math.max((int) (pool.cost().size() * share), 1) - 1))
                    .distinct()
                    .forEach(row -> table.row(
                            pool.name(),
                            row.size(),
                            Percent.text(row.refused()),
                            Percent.text(row.recycled()),
                            Percent.text(row.lifeLost())));
        }
        if (!pools.isEmpty()) {
            body.heading("What a smaller pool would cost, if the game went on as it did")
                    .add(table);
        }
    }

    private void addAdvice(Pool pool, Blocks conclusion) {
        boolean loses = pool.configured() != null && pool.configured().seedsShort() > 0 && !pool.fixed();
        Blocks details =
                conclusion.entry(pool.name() + ": " + pool.advice(), loses ? Block.Tone.BAD : Block.Tone.PLAIN);
        if (scenario != null && pool.needed() > 0) {
            details.add(
                    scenario.viewer("See the peak", new Block.Moment(pool.peakSeed(), pool.peakTick(), null, true)));
        }
        for (SizeFinding finding : pool.findings()) {
            details.text(finding.message(), Block.Tone.BAD);
            if (finding.oldest().isEmpty()) {
                continue;
            }
            details.text("The oldest of them at the end of " + play(finding.seed()) + ":")
                    .lines(finding.oldest().stream().map(SizeDocument::describe).toList());
            if (scenario != null) {
                Long oldest = finding.oldest().getFirst().id();
                details.add(scenario.viewer("See it", new Block.Moment(finding.seed(), finding.tick(), oldest, true)));
            }
        }
    }

    private static String describe(OldActor actor) {
        String who = (actor.id() == null ? "" : "#" + actor.id() + " ")
                + (actor.name() == null ? "" : "'" + actor.name() + "'");
        return "  " + (who.isEmpty() ? "one" : who.strip())
                + (actor.line() == null
                        ? ", spawned in tick " + actor.spawnTick()
                        : ", spawned on line " + actor.line())
                + String.format(Locale.ROOT, ", %.1f s old", actor.age())
                + (actor.x() == null ? "" : String.format(Locale.ROOT, ", at (%.1f, %.1f)", actor.x(), actor.y()));
    }
}
