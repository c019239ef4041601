package dev.tickpool.tool.test;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.report.Table;
import dev.tickpool.report.TerminalText;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.tool.kit.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How often the tests ran each line of the user's own files. A line counts if a statement starts on it. */
public final class Coverage {
    private static final int RANGES_SHOWN = 8;

    private final SortedMap<String, SortedMap<Integer, Long>> files = new TreeMap<>();

    /** Leaves out tests, packages, data, and scripts that are written in the scenario and so have no file. */
    void add(Stage stage, Map<String, Map<Integer, Long>> counts) {
        counts.forEach((script, lines) -> {
            boolean isCode = FilePaths.isModule(script) && !script.endsWith(".json");
            if (isCode && !TestProject.isTestFile(script) && !FilePaths.isInPackage(script)) {
                var sums = files.computeIfAbsent(stage.shown(script), _ -> new TreeMap<>());
                lines.forEach((line, count) -> sums.merge(line, count, Long::sum));
            }
        });
    }

    @JsonValue
    public String lcov() {
        var text = new StringBuilder();
        files.forEach((file, lines) -> {
            text.append("TN:\nSF:").append(TerminalText.plain(file)).append('\n');
            lines.forEach((line, count) -> text.append("DA:%s,%s\n".formatted(line, count)));
            text.append("LF:%s\nLH:%s\nend_of_record\n".formatted(lines.size(), run(lines)));
        });
        return text.toString();
    }

    Table table() {
        var table = new Table("file", "lines", "run", "never run");
        files.forEach(
                (file, lines) -> table.row(file, lines.size(), run(lines), Phrases.some(gaps(lines), RANGES_SHOWN)));
        return table;
    }

    private static long run(Map<Integer, Long> lines) {
        return lines.values().stream().filter(count -> count > 0).count();
    }

    /** As {@code 7} and {@code 12..15}. */
    private static List<String> gaps(SortedMap<Integer, Long> lines) {
        var gaps = new ArrayList<String>();
        int start = 0;
        for (var line : lines.entrySet()) {
            if (line.getValue() > 0) {
                start = 0;
            } else if (start == 0) {
                start = line.getKey();
                gaps.add(Integer.toString(start));
            } else {
                gaps.set(gaps.size() - 1, start + ".." + line.getKey());
            }
        }
        return gaps;
    }
}
