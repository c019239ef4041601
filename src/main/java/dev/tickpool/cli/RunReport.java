package dev.tickpool.cli;

import dev.tickpool.engine.report.LogLine;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.text.Json;
import dev.tickpool.text.Numbers;
import dev.tickpool.text.Words;
import dev.tickpool.world.PoolCounters;
import dev.tickpool.world.Summary;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A run's summary for a person to read. The log comes first, so that the verdict is what stays on the screen. */
final class RunReport {
    /** {@code --json} has all of it. */
    private static final int LONGEST_OUTPUT = 200;

    private final PrintWriter out;
    private final Summary summary;

    RunReport(PrintWriter out, Summary summary) {
        this.out = out;
        this.summary = summary;
    }

    void print(String name, long seed) {
        if (summary.logDropped() > 0) {
            out.println("(" + summary.logDropped() + " earlier log lines were dropped)");
        }
        printLog(out, summary.log());
        printHeading(name, seed);
        printPools();
        printMetrics();
        printExpectations();
    }

    static void printLog(PrintWriter out, List<LogLine> log) {
        for (LogLine entry : log) {
            String prefix = "[tick " + entry.tick() + "] ";
            for (String line : entry.text().split("\n", -1)) {
                out.append(prefix).append(Terminal.plain(line)).append('\n');
            }
        }
        if (!log.isEmpty()) {
            out.println();
        }
    }

    private void printHeading(String name, long seed) {
        String seconds = Numbers.text(Math.rint(summary.time() * 1000) / 1000);
        out.println(Terminal.plain(name) + ": tick " + summary.tick() + " (" + seconds + " s), seed " + seed + ", "
                + summary.active() + " active, hash " + summary.hash() + ", digest " + summary.digest());
        if (summary.stopped() != null) {
            out.println("stopped: " + Terminal.plain(summary.stopped()));
        }
        if (summary.output() != null) {
            out.println("output: " + Terminal.plain(Words.cut(show(summary.output()), LONGEST_OUTPUT)));
        }
    }

    private void printPools() {
        if (!summary.pools().isEmpty()) {
            out.println();
            pools(summary).print(out);
        }
    }

    /** Takes a summary that has a pool. */
    static Table pools(Summary summary) {
        var headings = new ArrayList<>(
                Json.data(PoolCounters.of(summary.pools().getFirst())).keySet());
        headings.addFirst("pool");
        var table = new Table(headings);
        for (PoolReport pool : summary.pools()) {
            var cells = new ArrayList<@Nullable Object>(
                    Json.data(PoolCounters.of(pool)).values());
            cells.addFirst(pool.name());
            table.row(cells);
        }
        return table;
    }

    private void printMetrics() {
        if (!summary.metrics().isEmpty()) {
            out.println();
            metrics(summary).print(out);
        }
    }

    static Table metrics(Summary summary) {
        var table = new Table("metric", "value");
        for (var metric : summary.metrics().entrySet()) {
            table.row(metric.getKey(), metric.getValue());
        }
        return table;
    }

    private void printExpectations() {
        if (summary.expectations().isEmpty()) {
            return;
        }
        out.println();
        expectations(summary).print(out);
        out.println();
        long met = summary.expectations().stream().filter(Outcome::met).count();
        out.println(met + " of " + summary.expectations().size() + " expectations met");
    }

    static Table expectations(Summary summary) {
        var table = new Table("expect", "path", "expected", "actual");
        for (Outcome outcome : summary.expectations()) {
            Object expected = outcome.expectation().expected();
            // Text is quoted where it is held against another kind of value, since 7 and "7" would look the same.
            boolean mixed = (expected instanceof String) != (outcome.actual() instanceof String);
            table.row(
                    outcome.met() ? "ok" : "FAILED",
                    outcome.expectation().path(),
                    expected instanceof Map<?, ?> range ? range(range) : mixed ? Json.text(expected) : show(expected),
                    mixed ? Json.text(outcome.actual()) : show(outcome.actual()));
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
        return switch (data) {
            case null -> "null";
            case Double number -> Numbers.text(number);
            case Map<?, ?> _, List<?> _ -> Json.text(data);
            default -> data.toString();
        };
    }
}
