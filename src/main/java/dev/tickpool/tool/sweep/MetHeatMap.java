package dev.tickpool.tool.sweep;

import dev.tickpool.report.Block;
import dev.tickpool.report.Block.Heat;
import dev.tickpool.report.Blocks;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Percent;
import dev.tickpool.tool.sweep.SweepReport.Combination;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;

/** The share of runs that met {@code expect}, for every setting of a sweep, as one heat map. */
record MetHeatMap(List<Combination> combinations) {
    /** More do not fit the page. */
    private static final int MOST_COLUMNS = 20;

    void addTo(Blocks page) {
        if (combinations.stream().noneMatch(combination -> combination.met() != null)) {
            return;
        }
        var keys = new ArrayList<>(combinations.getFirst().vary().keySet());
        String across = keys.size() < 2 ? null : keyAcross(keys);
        keys.remove(across);
        var rows = new LinkedHashMap<List<String>, List<Heat>>();
        for (var combination : combinations) {
            var setting = keys.stream().map(key -> valueOf(combination, key)).toList();
            rows.computeIfAbsent(setting, _ -> new ArrayList<>()).add(cell(combination, across == null));
        }
        page.heading("Which settings met expect")
                .note(
                        across == null
                                ? "The share of each setting's runs, with its 95% confidence interval"
                                : "The share of each setting's runs, with a column for each " + across
                                        + ". Point at one for its 95% confidence interval.")
                .add(new Block.HeatMap(keys, across == null ? List.of("met expect") : valuesOf(across), rows));
    }

    /** That with the most values that fit, which leaves the fewest rows. */
    private String keyAcross(List<String> keys) {
        var counts = new LinkedHashMap<String, Integer>();
        keys.reversed().forEach(key -> counts.put(key, valuesOf(key).size()));
        return counts.entrySet().stream()
                .max(Comparator.comparingInt(
                        count -> count.getValue() <= MOST_COLUMNS ? count.getValue() : -count.getValue()))
                .orElseThrow()
                .getKey();
    }

    private List<String> valuesOf(String key) {
        return combinations.stream()
                .map(combination -> valueOf(combination, key))
                .distinct()
                .toList();
    }

    private static String valueOf(Combination combination, String key) {
        return Documents.spell(combination.vary().get(key));
    }

    private static Heat cell(Combination combination, boolean hasRoom) {
        var met = combination.met();
        String details = SweepDocument.heading(combination);
        if (met == null) {
            return new Heat(0, "–", details);
        }
        String interval = " (" + SweepDocument.interval(met) + ")";
        String failed = combination.errors() == 0 ? "" : ", " + combination.errors() + " failed";
        return new Heat(met.share(), Percent.text(met.share()) + (hasRoom ? interval : "") + failed, details);
    }
}
