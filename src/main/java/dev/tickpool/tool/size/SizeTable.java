package dev.tickpool.tool.size;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickpool.text.Cells;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** Sizes in the forms that game engines import. */
public record SizeTable(Collection<SizeReport.Pool> pools) {
    /** What Unreal drops from a row's name. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[\"' ,\\n\\r\\t]");

    private record Row(
            @JsonProperty("Name") String name,
            @JsonProperty("Size") int size,
            @JsonProperty("Needed") int needed) {}

    /** What Unreal calls the pool's row. */
    public static String rowName(String pool) {
        return NOT_IN_A_NAME.matcher(Cells.toCsv(pool)).replaceAll("");
    }

    /** For a DataTable, whose row names are FNames: they ignore letter case, and {@code None} is no name. */
    public String forUnreal() {
        var taken = new HashMap<>(Map.of("", "no name", "none", "no name"));
        var csv = new StringBuilder("Name,Size,Needed\n");
        for (Row row : rows()) {
            String other = taken.put(rowName(row.name).toLowerCase(Locale.ROOT), "'" + row.name + "'");
            if (other != null) {
                throw new InputError("--out: in a DataTable, the pool '" + row.name + "' would read as " + other
                        + "; rename it, or write .json");
            }
            csv.append(CSVFormat.RFC4180.format(Cells.toCsv(row.name), row.size, row.needed))
                    .append('\n');
        }
        return csv.toString();
    }

    /** For JsonUtility, which reads neither an array at the top nor a dictionary. */
    public String forUnity() {
        return Json.pretty(Map.of("Pools", rows())) + "\n";
    }

    private List<Row> rows() {
        return pools.stream()
                .map(pool -> new Row(pool.name(), pool.suggested(), pool.needed()))
                .toList();
    }
}
