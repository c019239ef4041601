package dev.tickpool.scenario.table;

import dev.tickpool.text.Decimals;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Numbers;
import dev.tickpool.text.Sheet.Row;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a sheet's cells their types. A column is of numbers, or of booleans, if at least half of its values are. */
final class CellTypes {
    // Spreadsheets write booleans in their user's language, and a script would take the text FALSCH for true.
    private static final Set<String> TRUE = Set.of("true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar");
    private static final Set<String> FALSE = Set.of("false", "falsch", "faux", "falso", "onwaar");
    private static final Pattern FAILED_FORMULA = Pattern.compile("#(DIV/0!|N/A|NAME\\?|NULL!|NUM!|REF!|VALUE!)");
    private static final Pattern UNIT = Pattern.compile("\\h?[%\\p{Sc}]$|\\p{Sc}\\h?");

    /** A number such as 1.200, whose point or comma may be a decimal mark or may group thousands. */
    private static final Pattern TWO_WAYS = Pattern.compile("[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}");

    private enum Kind {
        NUMBERS,
        BOOLEANS,
        TEXT
    }

    private final Map<SheetColumn, Kind> kinds = new HashMap<>();
    private final Decimals decimals;
    private boolean pointInDoubt;

    CellTypes(List<Row> rows, List<SheetColumn> columns, List<String> textColumns, boolean decimalCommas) {
        decimals = new Decimals(decimalCommas);
        pointInDoubt = decimalCommas;
        for (SheetColumn column : columns) {
            List<String> values = rows.stream()
                    .map(row -> row.cell(column.index()))
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            kinds.put(column, textColumns.contains(column.name()) ? Kind.TEXT : kindOf(values));
        }
        // Numbers such as 0,5 go first, to settle what the mark in 1.200 is.
        for (Row row : rows) {
            for (SheetColumn column : columns) {
                String digits = withoutUnit(row.cell(column.index()));
                boolean marked = digits.contains(".") || digits.contains(",");
                if (marked
                        && kinds.get(column) == Kind.NUMBERS
                        && !TWO_WAYS.matcher(digits).matches()) {
                    pointInDoubt = false;
                    number(row, column);
                }
            }
        }
    }

    private static Kind kindOf(List<String> values) {
        if (2 * values.stream().filter(CellTypes::isNumber).count() >= values.size()) {
            return Kind.NUMBERS;
        }
        return 2 * values.stream().filter(cell -> flag(cell) != null).count() >= values.size()
                ? Kind.BOOLEANS
                : Kind.TEXT;
    }

    static boolean isNumber(String cell) {
        return new Decimals(true).read(withoutUnit(cell)) != null;
    }

    /** As JSON data; null for an empty cell. */
    @Nullable
    Object value(Row row, SheetColumn column) {
        String cell = row.cell(column.index());
        if (cell.isEmpty()) {
            return null;
        }
        if (FAILED_FORMULA.matcher(cell).matches()) {
            throw column.error(row, "its formula failed with " + cell);
        }
        return switch (kinds.getOrDefault(column, Kind.TEXT)) {
            case TEXT -> cell;
            case NUMBERS -> number(row, column);
            case BOOLEANS -> {
                Boolean flag = flag(cell);
                if (flag == null) {
                    throw stray(row, column, "true or false");
                }
                yield flag;
            }
        };
    }

    private Number number(Row row, SheetColumn column) {
        String cell = row.cell(column.index());
        String digits = withoutUnit(cell);
        if (pointInDoubt && digits.contains(".")) {
            throw column.error(
                    row,
                    "among semicolons, '%s' may have a decimal point or grouped thousands; write %s or %s"
                            .formatted(cell, digits.replace('.', ','), digits.replace(".", "")));
        }
        Double read;
        try {
            read = decimals.read(digits);
        } catch (InputError ambiguous) {
            throw column.error(row, ambiguous.reason());
        }
        if (read == null || read.isInfinite()) {
            throw stray(row, column, "a number");
        }
        double number =
                cell.endsWith("%") ? BigDecimal.valueOf(read).movePointLeft(2).doubleValue() : read;
        return Numbers.isWhole(number) ? (Number) (long) number : (Number) number;
    }

    private static InputError stray(Row row, SheetColumn column, String wanted) {
        return column.error(
                row,
                "expected %s, as in the other rows, but found '%s' (if the column is text, give the table text: [%s])"
                        .formatted(wanted, row.cell(column.index()), column.name()));
    }

    /** A sheet that is saved as text shows 0.25 as 25%, and a price with its currency. */
    private static String withoutUnit(String cell) {
        return UNIT.matcher(cell).replaceFirst("");
    }

    private static @Nullable Boolean flag(String cell) {
        String word = cell.toLowerCase(Locale.ROOT);
        return TRUE.contains(word) ? Boolean.TRUE : FALSE.contains(word) ? Boolean.FALSE : null;
    }
}
