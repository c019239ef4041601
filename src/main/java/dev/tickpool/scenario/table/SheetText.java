package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Sheet;
import dev.tickpool.text.Sheet.Row;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A sheet's cells as text, without its empty rows.
 *
 * @param decimalCommas whether it was saved where a comma is the usual decimal mark
 */
public record SheetText(String file, List<Row> rows, boolean decimalCommas) {
    private static final int MOST_CELLS = 1_000_000;
    private static final Pattern TOTAL = Pattern.compile("(?i)((grand )?totals?|sum|summe|gesamt):?");

    /** From CSV or TSV. */
    public static SheetText parse(String text, String file) {
        Sheet sheet = Sheet.whole(text, file);
        return new SheetText(file, sheet.rest(), sheet.separator() == ';');
    }

    public static void allowCells(long cells, Place place) {
        if (cells > MOST_CELLS) {
            throw InputError.limit("tableCells", MOST_CELLS, "the tables have too many cells", "", place);
        }
    }

    /**
     * A list with an object for each row under the header, whose values know their row.
     *
     * @param textColumns those that are text, whatever they look like
     */
    public Node typed(List<String> textColumns) {
        if (rows.isEmpty()) {
            throw new InputError("the sheet is empty; it needs a header row", "", Place.in(file));
        }
        int headerAt = headerIndex();
        List<Row> body = withoutTotal(rows.subList(headerAt + 1, rows.size()));
        List<SheetColumn> columns = columns(rows.get(headerAt), body);
        allowCells((long) columns.size() * body.size(), Place.in(file));
        refuseNotes(body, columns);
        List<String> names = columns.stream().map(SheetColumn::name).toList();
        for (String name : textColumns) {
            if (!names.contains(name)) {
                throw new InputError(Suggestion.unknown("column", name, names), "", Place.in(file));
            }
        }
        var cells = new CellTypes(body, columns, textColumns, decimalCommas);
        var objects = new ArrayList<Node>();
        for (Row row : body) {
            Map<String, Node> object = new LinkedHashMap<>();
            columns.forEach(column -> object.put(column.name(), Node.of(cells.value(row, column), column.place(row))));
            objects.add(Node.of(object, columns.getFirst().place(row)));
        }
        return Node.of(objects, Place.in(file));
    }

    /** A title fills fewer cells than most rows do, and the header does not. */
    private int headerIndex() {
        long[] widths = rows.stream()
                .mapToLong(SheetText::filled)
                .filter(width -> width > 1)
                .sorted()
                .toArray();
        long usual = widths.length == 0 ? 1 : widths[widths.length / 2];
        int index = 0;
        while (filled(rows.get(index)) < usual) {
            index++;
        }
        // Then it is the header that is short, which is reported at the first value with none above it.
        boolean data = index > 0
                && filled(rows.get(index - 1)) > 1
                && rows.get(index).cells().stream().anyMatch(CellTypes::isNumber);
        return data ? index - 1 : index;
    }

    private static List<Row> withoutTotal(List<Row> body) {
        boolean total = body.size() > 1
                && TOTAL.matcher(body.getLast().cell(firstFilled(body.getLast())))
                        .matches();
        return total ? body.subList(0, body.size() - 1) : body;
    }

    /** A lone first cell that is set apart, or has no separator after it, may be a note as well as a row. */
    private static void refuseNotes(List<Row> body, List<SheetColumn> columns) {
        SheetColumn first = columns.getFirst();
        for (int index = 0; index < body.size() && columns.size() > 1; index++) {
            Row row = body.get(index);
            boolean apart = row.cells().size() == 1
                    || (index > 0 && row.line() > body.get(index - 1).line() + 1);
            if (apart && filled(row) == 1 && firstFilled(row) == first.index()) {
                throw first.error(
                        row,
                        "'" + row.cell(first.index())
                                + "' stands alone, like a note; move it above the header, or fill in its row");
            }
        }
    }

    private static int firstFilled(Row row) {
        return (int) row.cells().stream().takeWhile(String::isEmpty).count();
    }

    private static long filled(Row row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).count();
    }

    private List<SheetColumn> columns(Row header, List<Row> body) {
        var columns = new ArrayList<SheetColumn>();
        var names = new HashSet<String>();
        for (int index = 0; index < header.cells().size(); index++) {
            var column = new SheetColumn(file, index, header.cell(index));
            if (!column.name().isEmpty()) {
                if (!names.add(column.name())) {
                    throw column.error(header, "an earlier column has this name too");
                }
                columns.add(column);
            }
        }
        for (Row row : body) {
            for (int index = 0; index < row.cells().size(); index++) {
                if (header.cell(index).isEmpty() && !row.cell(index).isEmpty()) {
                    String reason = "'" + row.cell(index) + "' has no name above it in the header, row " + header.line()
                            + "; add one, or put quotes round a cell that has the separator in it";
                    throw new SheetColumn(file, index, "").error(row, reason);
                }
            }
        }
        return columns;
    }
}
