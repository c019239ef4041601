package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A sheet's cells, without its empty rows.
 *
 * @param separator what stood between the cells, which tells what a comma in a number may be
 */
public record Grid(String file, List<SheetRow> rows, char separator) {
    static final char NO_SEPARATOR = 0;

    private static final int MOST_CELLS = 1_000_000;

    /** A first line such as {@code sep=;}, which Excel obeys and does not show as a row. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("sep=[,;\\t|]\\R");

    /** From CSV or TSV. */
    public static Grid parse(String text, String file) {
        Sheet sheet = Sheet.whole(text, file);
        int hidden = SEPARATOR_LINE.matcher(text).lookingAt() ? 1 : 0;
        var rows = new ArrayList<SheetRow>();
        for (Sheet.Row row = sheet.next(); row != null; row = sheet.next()) {
            int number = (int) sheet.rowsRead() - hidden;
            List<Cell> cells = row.cells().stream()
                    .map(cell -> cell.isEmpty() ? Cell.EMPTY : new Cell(Cell.Saved.UNTYPED, cell))
                    .toList();
            if (number > 0) {
                rows.add(new SheetRow(number, new Place(file, (int) row.line(), 0), cells));
            }
        }
        return new Grid(file, rows, sheet.separator());
    }

    public static void allowCells(long cells, Place place) {
        if (cells > MOST_CELLS) {
            throw InputError.limit("tableCells", MOST_CELLS, "the tables have too many cells", "", place);
        }
    }

    /** A list with an object for each row of data, whose values know their row. */
    public Node typed(TableKeys keys) {
        Layout layout = Layout.of(this, keys);
        List<SheetColumn> columns = SheetColumn.all(layout, keys, file);
        allowCells((long) columns.size() * layout.body().size(), Place.in(file));
        if (keys.firstRow() == null) {
            ExtraRows.refuseRule(layout.body());
        }
        ExtraRows.refuseNotes(layout, keys);
        var types = new CellTypes(layout.body(), columns, new CellNumbers(separator, keys.decimal()));
        var objects = new ArrayList<Node>();
        for (SheetRow row : layout.body()) {
            var object = new LinkedHashMap<String, @Nullable Object>();
            for (SheetColumn column : columns) {
                object.put(column.name(), types.value(row, column));
            }
            objects.add(Node.of(object, row.place()));
        }
        if (keys.lastRow() == null) {
            ExtraRows.refuseTotals(layout.body(), columns, objects);
        }
        return Node.of(objects, Place.in(file));
    }
}
