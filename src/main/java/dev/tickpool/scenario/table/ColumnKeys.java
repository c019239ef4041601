package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario says of one column.
 *
 * @param type null to leave it to the cells
 * @param as its new name
 * @param path where in the scenario this is said
 */
public record ColumnKeys(
        @Nullable ColumnType type, @Nullable String as, boolean omit, String path, Place place) {
    public static final List<String> KEYS = List.of("type", "as", "omit");

    static final ColumnKeys NONE = new ColumnKeys(null, null, false, "", Place.UNKNOWN);

    static ColumnKeys read(Node column) {
        if (!column.isObject()) {
            return new ColumnKeys(column.choice(ColumnType.class), null, false, column.path(), column.place());
        }
        column.keys(KEYS);
        return new ColumnKeys(
                column.get("type").orNull(type -> type.choice(ColumnType.class)),
                column.get("as").orNull(TableKeys::name),
                column.get("omit").or(false, Node::flag),
                column.path(),
                column.place());
    }

    /** The key as a message suggests it, ready to paste: {@code columns: {hp: text}}. */
    public static String suggest(String column, String setting) {
        boolean plain = column.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ ]*");
        return "columns: {" + (plain ? column : Json.text(column)) + ": " + setting + "}";
    }

    InputError error(String reason) {
        return new InputError(reason, path, place);
    }
}
