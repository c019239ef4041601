package dev.tickpool.tool.sweep;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.text.Cells;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run's results.
 *
 * @param cells JSON data by column, in the order of {@link Columns}; a metric or pool that the run never had is absent
 */
public record Row(@JsonValue Map<String, @Nullable Object> cells) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Row(Map<String, @Nullable Object> cells) {
        this.cells = cells;
    }

    public long seed() {
        return cells.get(Columns.SEED) instanceof Number seed ? seed.longValue() : 0;
    }

    /** The varied keys and their values, without the columns' prefix. */
    public Map<String, @Nullable Object> vary() {
        var vary = new LinkedHashMap<String, @Nullable Object>();
        cells.forEach((column, value) -> {
            if (column.startsWith(Columns.VARY)) {
                vary.put(column.substring(Columns.VARY.length()), value);
            }
        });
        return vary;
    }

    /** Null where the scenario expects nothing. */
    @Nullable
    Boolean met() {
        return cells.get(Columns.MET) instanceof Boolean met ? met : null;
    }

    @Nullable
    String text(String column) {
        var value = cells.get(column);
        return value == null ? null : Cells.text(value);
    }

    Row with(String column, String value) {
        var more = new LinkedHashMap<String, @Nullable Object>(cells);
        more.put(column, value);
        return new Row(more);
    }

    Row without(String column) {
        var fewer = new LinkedHashMap<String, @Nullable Object>(cells);
        fewer.remove(column);
        return new Row(fewer);
    }
}
