package dev.tickpool.scenario.table;

import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A table that is a JSON list of objects. Its values keep their types, which are only checked. */
public final class JsonTable {
    private JsonTable() {}

    /** The rows, with their columns renamed and omitted as the keys say. */
    public static Node read(Node rows, TableKeys keys, String file) {
        if (!rows.isList()) {
            throw rows.expected("a list with an object for each row");
        }
        Map<String, List<Node>> columns = new LinkedHashMap<>();
        var objects = new ArrayList<Node>();
        for (Node row : rows.items()) {
            var object = new LinkedHashMap<String, Node>();
            row.required().entries().forEach((name, cell) -> {
                columns.computeIfAbsent(name, _ -> new ArrayList<>()).add(cell);
                ColumnKeys given = keys.columns().getOrDefault(name, ColumnKeys.NONE);
                String newName = Objects.requireNonNullElse(given.as(), name);
                if (!given.omit() && object.put(newName, cell) != null) {
                    throw cell.error("'columns' gives two columns the name '" + newName + "'");
                }
            });
            objects.add(row.with(object));
        }
        if (!objects.isEmpty()) {
            keys.checkColumns(columns.keySet(), file);
        }
        columns.forEach((name, cells) -> check(name, cells, keys.columns().getOrDefault(name, ColumnKeys.NONE)));
        return Node.of(objects, rows.place());
    }

    private static void check(String column, List<Node> cells, ColumnKeys given) {
        if (given.omit() || given.type() == ColumnType.MIXED) {
            return;
        }
        List<Node> values = cells.stream().filter(Node::present).toList();
        if (given.type() == ColumnType.TEXT) {
            values.forEach(Node::text);
        } else if (given.type() == ColumnType.NUMBER) {
            values.forEach(Node::number);
        } else if (given.type() == ColumnType.BOOLEAN) {
            values.forEach(Node::flag);
        } else {
            List<Node> texts = values.stream().filter(Node::isText).toList();
            long numbers = values.stream()
                    .filter(cell -> cell.data() instanceof Number)
                    .count();
            if (!texts.isEmpty() && numbers >= texts.size()) {
                Node stray = texts.getFirst();
                throw stray.error(
                        stray.expected("a number, as in the other rows").reason()
                                + "; if that is meant, give the table " + ColumnKeys.suggest(column, "mixed"));
            }
        }
    }
}
