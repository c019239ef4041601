package dev.tickpool.scenario.table;

import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario says of how to read a table. Rows are numbered as a spreadsheet shows them, and null leaves a matter
 * to the sheet.
 *
 * @param names the columns' names from column A on, if the sheet has no header; otherwise empty
 * @param columns by a column's header, or by its letter where the header is empty or is not its alone
 */
public record TableKeys(
        @Nullable Character decimal,
        @Nullable Integer headerRow,
        List<String> names,
        @Nullable Integer firstRow,
        @Nullable Integer lastRow,
        Set<Integer> skipRows,
        Map<String, ColumnKeys> columns) {

    /** From a table's object, which is absent where the scenario gives only the file. */
    public static TableKeys read(Node table) {
        Node header = table.get("header");
        if (header.isList() ? header.items().isEmpty() : header.present() && !(header.data() instanceof Long)) {
            throw header.expected("the header's row number, or a list of the columns' names");
        }
        Integer headerRow = header.isList() ? null : rowFrom(1, header);
        int belowHeader = headerRow == null ? 1 : headerRow + 1;
        Integer firstRow = rowFrom(belowHeader, table.get("firstRow"));
        return new TableKeys(
                table.has("decimal") ? Character.valueOf(mark(table.get("decimal"))) : null,
                headerRow,
                header.isList() ? header.items().stream().map(TableKeys::name).toList() : List.of(),
                firstRow,
                rowFrom(firstRow == null ? belowHeader : firstRow, table.get("lastRow")),
                table.get("skipRows").items().stream()
                        .map(row -> (int) row.whole(1, Integer.MAX_VALUE))
                        .collect(Collectors.toSet()),
                columns(table));
    }

    private static @Nullable Integer rowFrom(int least, Node row) {
        return row.present() ? Integer.valueOf((int) row.whole(least, Integer.MAX_VALUE - 1)) : null;
    }

    private static char mark(Node decimal) {
        if (!decimal.isText() || !List.of(".", ",").contains(decimal.text())) {
            throw decimal.error("expected \".\" or \",\", in quotes");
        }
        return decimal.text().charAt(0);
    }

    static String name(Node node) {
        String name = node.data() instanceof Long number ? number.toString() : node.text();
        if (name.isBlank()) {
            throw node.error("a name must not be empty");
        }
        return name;
    }

    private static Map<String, ColumnKeys> columns(Node table) {
        var columns = new LinkedHashMap<String, ColumnKeys>();
        table.get("columns").entries().forEach((name, column) -> columns.put(name, ColumnKeys.read(column)));
        for (Node item : table.get("text").items()) {
            ColumnKeys given = columns.getOrDefault(name(item), ColumnKeys.NONE);
            if (given.type() != null && given.type() != ColumnType.TEXT) {
                throw item.error("'columns' gives '" + name(item) + "' another type");
            }
            columns.put(
                    name(item), new ColumnKeys(ColumnType.TEXT, given.as(), given.omit(), item.path(), item.place()));
        }
        return Collections.unmodifiableMap(columns);
    }

    /** Refuses a key for a column that the table lacks. */
    void checkColumns(Collection<String> known, String file) {
        columns.forEach((name, keys) -> {
            if (!known.contains(name)) {
                throw keys.error("in " + file + ", " + Suggestion.unknown("column", name, known));
            }
        });
    }
}
