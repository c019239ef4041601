package dev.tickpool.tool.sweep;

import dev.tickpool.report.Chart;
import dev.tickpool.report.Plot;
import dev.tickpool.text.Cells;
import dev.tickpool.tool.sweep.SweepReport.Combination;
import dev.tickpool.tool.sweep.SweepReport.Spread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A sweep's combinations along one varied key, with a line for each setting of the other keys. */
final class KeyPlots {
    /** More cannot be told apart by colour. */
    private static final int MOST_LINES = 9;

    private final String key;
    private final List<Object> values;
    private final Map<String, Map<Object, Combination>> lines = new LinkedHashMap<>();

    KeyPlots(String key, List<Combination> combinations) {
        this.key = key;
        boolean numeric = combinations.stream().allMatch(each -> each.vary().get(key) instanceof Number);
        Function<Combination, Object> valueOf = each -> numeric && each.vary().get(key) instanceof Number number
                ? number
                : Cells.text(each.vary().get(key));
        values = combinations.stream()
                .map(valueOf)
                .distinct()
                .sorted(Comparator.comparingDouble(value -> value instanceof Number number ? number.doubleValue() : 0))
                .toList();
        for (Combination combination : combinations) {
            var others = new LinkedHashMap<String, @Nullable Object>(combination.vary());
            others.remove(key);
            lines.computeIfAbsent(others.isEmpty() ? "mean" : RowCells.label(others), _ -> new HashMap<>())
                    .put(valueOf.apply(combination), combination);
        }
    }

    /** Plots the number at this path of the summary. */
    Plot plot(String path) {
        List<Chart.Line> drawn = lines.entrySet().stream()
                .limit(MOST_LINES)
                .map(line -> new Chart.Line(
                        line.getKey(),
                        column(line.getValue(), path, Spread::mean),
                        column(line.getValue(), path, Spread::ciLow),
                        column(line.getValue(), path, Spread::ciHigh)))
                .toList();
        String cut = lines.size() > MOST_LINES ? ", the first " + MOST_LINES + " of " + lines.size() + " lines" : "";
        return new Plot(path, "by " + key + cut, new Chart.Lines(key, values, drawn, null));
    }

    /** A metric that no run set counts as 0. There is a gap where no run finished. */
    private List<@Nullable Double> column(
            Map<Object, Combination> line, String path, Function<Spread, @Nullable Double> part) {
        var column = new ArrayList<@Nullable Double>();
        for (Object value : values) {
            Combination combination = line.get(value);
            if (combination == null || combination.errors() == combination.runs()) {
                column.add(null);
            } else {
                Spread spread = combination.stats().get(path);
                column.add(spread == null ? Double.valueOf(0) : part.apply(spread));
            }
        }
        return column;
    }
}
