package dev.tickpool.scenario;

import dev.tickpool.engine.actor.Types;
import dev.tickpool.scenario.table.ColumnKeys;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds a table's row by its first cell, and fills a type's settings from it. {@link TableReader} has already turned
 * each table into a list of rows.
 */
final class TableRows {
    /** The built-in members that a type can set. A column with such a name sets that, and is no field. */
    private static final List<String> SETTINGS = List.of("speed", "lifeSpan");

    /** @param byFirstCell each first cell, with the indexes of the rows that have it */
    private record Table(List<Node> rows, Map<String, List<Integer>> byFirstCell) {
        static Table of(List<Node> rows) {
            var indexes = new LinkedHashMap<String, List<Integer>>();
            for (int index = 0; index < rows.size(); index++) {
                String first = rows.get(index).entries().values().stream()
                        .findFirst()
                        .map(cell -> String.valueOf(cell.data()))
                        .orElse("");
                indexes.computeIfAbsent(first, _ -> new ArrayList<>()).add(index);
            }
            return new Table(rows, indexes);
        }
    }

    private final Node tables;
    private final Map<String, Table> indexed = new HashMap<>();

    TableRows(Node tables) {
        this.tables = tables;
    }

    Map<String, List<Map<String, @Nullable Object>>> data() {
        var data = new LinkedHashMap<String, List<Map<String, @Nullable Object>>>();
        tables.entries()
                .forEach((name, rows) ->
                        data.put(name, rows.items().stream().map(Node::object).toList()));
        return Collections.unmodifiableMap(data);
    }

    /** The type, with each setting that it leaves out taken from its {@code row}. */
    Node fill(Node type) {
        Node reference = type.get("row");
        if (!reference.present()) {
            return type;
        }
        String[] names = reference.text().split("\\.", 2);
        if (names.length < 2) {
            throw reference.expected("TABLE.ROW, such as enemies.Bat");
        }
        int index = indexOf(names[0], names[1], reference::error);
        var cells = new LinkedHashMap<>(table(names[0]).rows().get(index).entries());
        cells.pollFirstEntry();
        var filled = new LinkedHashMap<>(type.entries());
        for (String setting : SETTINGS) {
            Node cell = cells.remove(setting);
            if (cell != null && !type.get(setting).present()) {
                filled.put(setting, cell);
            }
        }
        cells.forEach((column, cell) -> {
            if (Types.isBuiltIn(column)) {
                throw cell.error("the column '" + column + "' cannot be a field of " + type.path()
                        + ", since every actor already has that; give the table "
                        + ColumnKeys.suggest(column, "{as: NAME}") + " or "
                        + ColumnKeys.suggest(column, "{omit: true}"));
            }
        });
        cells.putAll(type.get("fields").entries());
        filled.put("fields", Node.of(cells, type.get("fields").place()));
        return type.with(filled);
    }

    /** Turns {@code tables.enemies.Bat.hp} or {@code tables.enemies[0].hp} into a path with the row's index. */
    KeyPath byIndex(String key, Place place) {
        KeyPath path = KeyPath.parse(key);
        String table = path.steps().get(1);
        KeyPath row = path.after(2);
        if (key.startsWith("tables." + table + "[")
                && row.index() >= 0
                && row.index() < tables.get(table).items().size()) {
            return path;
        }
        int count = Math.max(1, row.match(table(table).byFirstCell().keySet()));
        int index = indexOf(table, row.key(count), reason -> new InputError(reason, "", place));
        var steps = new ArrayList<>(List.of("tables", table, Integer.toString(index)));
        steps.addAll(row.after(count).steps());
        return new KeyPath(steps);
    }

    private Table table(String name) {
        return indexed.computeIfAbsent(name, _ -> Table.of(tables.get(name).items()));
    }

    private int indexOf(String table, String firstCell, Function<String, InputError> error) {
        if (!tables.has(table)) {
            throw error.apply(
                    Suggestion.unknown("table", table, tables.entries().keySet()));
        }
        Map<String, List<Integer>> rows = table(table).byFirstCell();
        List<Integer> found = rows.get(firstCell);
        if (found == null) {
            throw error.apply("in " + table + ", " + Suggestion.unknown("row", firstCell, rows.keySet()));
        }
        if (found.size() > 1) {
            List<Node> items = table(table).rows();
            throw error.apply("two rows start with '%s': %s (%s) and %s (%s)"
                    .formatted(
                            firstCell,
                            items.get(found.get(0)).path(),
                            items.get(found.get(0)).place(),
                            items.get(found.get(1)).path(),
                            items.get(found.get(1)).place()));
        }
        return found.getFirst();
    }
}
