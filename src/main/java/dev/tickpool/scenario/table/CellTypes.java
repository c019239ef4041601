package dev.tickpool.scenario.table;

import dev.tickpool.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives a sheet's cells their types. Unless the scenario gives its type, a column is of numbers, or of booleans, if at
 * least half of its values are, and any other value in it is refused.
 */
final class CellTypes {
    private final List<SheetRow> rows;
    private final CellNumbers numbers;
    private final Map<SheetColumn, ColumnType> types = new HashMap<>();

    CellTypes(List<SheetRow> rows, List<SheetColumn> columns, CellNumbers numbers) {
        this.rows = rows;
        this.numbers = numbers;
        for (SheetColumn column : columns) {
            List<Cell> values = values(column);
            ColumnType type = column.declared() == null ? typeOf(values) : column.declared();
            types.put(column, type);
            for (Cell cell : values) {
                boolean mayBeNumber = type == ColumnType.NUMBER || type == ColumnType.MIXED;
                if (mayBeNumber && cell.saved() != Cell.Saved.NUMBER && isRead(cell, column)) {
                    numbers.learnFrom(cell.text());
                }
            }
        }
        // Once the sheet is known to have decimal points, "1,2" no longer counts as a number.
        for (SheetColumn column : columns) {
            if (column.declared() == null && typeOf(column) == ColumnType.NUMBER) {
                List<Cell> values = values(column);
                if (values.stream().anyMatch(cell -> numbers.isList(cell.text()))) {
                    types.put(column, typeOf(values));
                }
            }
        }
    }

    private List<Cell> values(SheetColumn column) {
        return rows.stream()
                .map(row -> row.cell(column.index()))
                .filter(cell -> !cell.isEmpty() && !CellWords.meansNone(cell.text()))
                .toList();
    }

    private ColumnType typeOf(SheetColumn column) {
        return types.getOrDefault(column, ColumnType.TEXT);
    }

    private ColumnType typeOf(List<Cell> values) {
        if (values.isEmpty()
                || values.stream()
                        .anyMatch(cell -> cell.saved() != Cell.Saved.NUMBER && CellNumbers.isCode(cell.text()))) {
            return ColumnType.TEXT;
        }
        if (halfAre(values, cell -> cell.isNumber() && !numbers.isList(cell.text()))) {
            return ColumnType.NUMBER;
        }
        if (values.stream().anyMatch(Cell::isBoolean)
                && halfAre(values, cell -> CellWords.answer(cell.text()) != null)) {
            return ColumnType.BOOLEAN;
        }
        // A workbook's cells keep their own types.
        return values.getFirst().saved() == Cell.Saved.UNTYPED ? ColumnType.TEXT : ColumnType.MIXED;
    }

    private static boolean halfAre(List<Cell> values, Predicate<Cell> test) {
        return 2 * values.stream().filter(test).count() >= values.size();
    }

    /** What a workbook saved as text is read as a number or a boolean only if the scenario asks for that. */
    private static boolean isRead(Cell cell, SheetColumn column) {
        return cell.saved() != Cell.Saved.TEXT
                || column.declared() == ColumnType.NUMBER
                || column.declared() == ColumnType.BOOLEAN;
    }

    /** As JSON data; null for an empty cell. */
    @Nullable
    Object value(SheetRow row, SheetColumn column) {
        Cell cell = row.cell(column.index());
        if (cell.isEmpty()) {
            return null;
        }
        column.refuseFailedFormula(row);
        return switch (typeOf(column)) {
            case TEXT -> text(row, column);
            case MIXED -> byItself(row, column);
            case NUMBER -> orNone(number(row, column), row, column, "a number");
            case BOOLEAN ->
                orNone(isRead(cell, column) ? CellWords.answer(cell.text()) : null, row, column, "true or false");
        };
    }

    private static String text(SheetRow row, SheetColumn column) {
        Cell cell = row.cell(column.index());
        if (column.declared() == null && cell.isBoolean() && CellWords.isPlainlyBoolean(cell.text())) {
            throw column.error(
                    row,
                    "'%s' stands among text, where a script would take even FALSE for true; give the table %s, or %s"
                                    .formatted(cell.text(), column.suggest("text"), column.suggest("mixed"))
                            + " to read each cell by itself");
        }
        return cell.text();
    }

    private Object byItself(SheetRow row, SheetColumn column) {
        Cell cell = row.cell(column.index());
        boolean code = cell.saved() == Cell.Saved.UNTYPED && CellNumbers.isCode(cell.text());
        Object value = cell.isBoolean() ? CellWords.trueOrFalse(cell.text()) : code ? null : number(row, column);
        return value == null ? cell.text() : value;
    }

    private @Nullable Number number(SheetRow row, SheetColumn column) {
        Cell cell = row.cell(column.index());
        if (!isRead(cell, column)) {
            return null;
        }
        Double read = cell.saved() == Cell.Saved.NUMBER ? Double.valueOf(cell.text()) : numbers.read(row, column);
        return read != null && Numbers.isWhole(read) ? (Number) read.longValue() : read;
    }

    /** The value that was read, or null for a dash. Any other cell does not belong in its column. */
    private @Nullable Object orNone(@Nullable Object value, SheetRow row, SheetColumn column, String wanted) {
        Cell cell = row.cell(column.index());
        if (value != null || CellWords.meansNone(cell.text())) {
            return value;
        }
        var keys = new ArrayList<String>();
        boolean number = typeOf(column) == ColumnType.NUMBER;
        boolean savedAsText = !isRead(cell, column)
                && (number ? CellNumbers.isNumber(cell.text()) : CellWords.answer(cell.text()) != null);
        if (savedAsText) {
            keys.add(column.suggest(number ? "number" : "boolean") + " to read it as the others");
        } else if (rows.size() > 1
                && row.number() == rows.getFirst().number()
                && row.cells().stream().noneMatch(Cell::isNumber)) {
            keys.add("firstRow: " + rows.get(1).number() + " if this row is no data");
            keys.add("header: " + row.number() + " if it is the header");
        } else if (rows.size() > 1 && row.number() == rows.getLast().number()) {
            keys.add("lastRow: " + rows.get(rows.size() - 2).number() + " if this row is no data");
        } else {
            keys.add(row.skipKey() + " if this row is no data");
        }
        keys.add(column.suggest("text") + " if the column is text");
        keys.add("or " + column.suggest("mixed") + " to read each cell by itself");
        throw column.error(
                row,
                "expected %s, as %s, but found '%s'%s; unless the cell is wrong, give the table %s"
                        .formatted(
                                wanted,
                                column.declared() == null ? "in the other rows" : "'columns' says",
                                cell.text(),
                                savedAsText ? ", saved as text" : "",
                                String.join(", ", keys)));
    }
}
