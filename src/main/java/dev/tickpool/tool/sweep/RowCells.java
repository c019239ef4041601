package dev.tickpool.tool.sweep;

import dev.tickpool.text.Cells;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A row's cells as labels, and as they are read from CSV. A cell that is read and written again is the same, so a merge is exact. */
final class RowCells {

    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?([eE][+-]?[0-9]+)?");

    private RowCells() {}

    /** As {@code params.ways=3, tickRate=60}. */
    static String label(Map<String, @Nullable Object> vary) {
        return vary.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + Cells.text(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** Names a run, as {@code seed 7, params.ways=3}. */
    static String label(long seed, Map<String, @Nullable Object> vary) {
        return "seed " + seed + (vary.isEmpty() ? "" : ", " + label(vary));
    }

    static @Nullable Object fromCsv(String column, String cell) {
        if (cell.isEmpty()) {
            return null;
        }
        if (Cells.isGuarded(cell)) {
            return cell.substring(1);
        }
        if (column.equals(Columns.MET)) {
            return Boolean.valueOf(cell.strip());
        }
        if (column.equals(Columns.SEED) || Columns.isMeasure(column)) {
            return parseNumber(cell.strip());
        }
        // Any other column may hold text that only looks like a number, such as 007 or a hash.
        var number = column.startsWith(Columns.VARY) ? parseNumber(cell) : cell;
        return Cells.text(number).equals(cell) ? number : cell;
    }

    private static Object parseNumber(String cell) {
        if (!NUMBER.matcher(cell).matches()) {
            return cell;
        }
        try {
            return Long.parseLong(cell);
        } catch (NumberFormatException notWhole) {
            double number = Double.parseDouble(cell);
            return number == Math.rint(number) && Math.abs(number) <= 0x1p53 ? (Object) (long) number : (Object) number;
        }
    }
}
