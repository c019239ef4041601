package dev.tickpool.tool.sweep;

import dev.tickpool.play.Results;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.text.Json;
import dev.tickpool.world.Summary;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Flattens the end of a run into a row. */
final class RowDraft {
    private final Map<String, @Nullable Object> cells = new LinkedHashMap<>();
    private final boolean expects;

    RowDraft(long seed, Map<String, @Nullable Object> vary, boolean expects) {
        this.expects = expects;
        Columns.FIXED.forEach(column -> cells.put(column, null));
        cells.put(Columns.DIGEST, null);
        cells.put(Columns.SEED, seed);
        vary.forEach((key, value) -> cells.put(Columns.VARY + key, value));
    }

    void finished(Summary summary) {
        cells.put(Columns.HASH, summary.hash());
        cells.put(Columns.DIGEST, summary.digest());
        cells.put(Columns.STOPPED, summary.stopped());
        cells.putAll(Results.numbers(summary));
        String error = Results.expectationError(summary);
        if (error != null) {
            failed(error);
            return;
        }
        cells.put(Columns.MET, expects ? summary.met() : null);
        if (!summary.met()) {
            var missed = summary.expectations().stream().filter(outcome -> !outcome.met());
            cells.put(Columns.UNMET, missed.map(RowDraft::describe).collect(Collectors.joining("; ")));
        }
    }

    private static String describe(Expectation.Outcome outcome) {
        var expected = outcome.expectation().expected();
        String wanted = expected instanceof Map<?, ?> range
                ? range.entrySet().stream()
                        .map(bound -> bound.getKey() + " " + Json.text(bound.getValue()))
                        .collect(Collectors.joining(", "))
                : Json.text(expected);
        String found = outcome.reason() == null ? " is " + Json.text(outcome.actual()) : ": " + outcome.reason();
        return outcome.expectation().path() + found + " (expected " + wanted + ")";
    }

    void failed(String error) {
        cells.put(Columns.ERROR, error);
        cells.put(Columns.MET, expects ? Boolean.FALSE : null);
    }

    Row build(Supplier<String> reproduce) {
        if (cells.get(Columns.ERROR) != null || cells.get(Columns.UNMET) != null) {
            cells.put(Columns.REPRODUCE, reproduce.get());
        }
        var ordered = new LinkedHashMap<String, @Nullable Object>();
        Columns.sorted(cells.keySet()).forEach(column -> ordered.put(column, cells.get(column)));
        return new Row(ordered);
    }
}
