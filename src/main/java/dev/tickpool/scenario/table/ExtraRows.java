package dev.tickpool.scenario.table;

import dev.tickpool.text.Node;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses rows that may be a note or totals rather than data. Only the scenario can leave a row out. */
final class ExtraRows {
    private static final Pattern TOTAL = Pattern.compile(
            "(?iu)((grand |sub)?totals?|sum|summe|gesamt|gesamtergebnis|somme|suma|soma|somma|summa|totale|totaal"
                    + "|razem|celkem|итого|всего|сумма|合計|合计|합계):?");

    /** A file holds numbers as they were shown, so rounded values add up only roughly to their rounded total. */
    private static final double ROUNDING = 0.01;

    private ExtraRows() {}

    /** Nothing but dashes under the header is a rule or a row of units, more often than a row with no values. */
    static void refuseRule(List<SheetRow> body) {
        if (body.size() < 2) {
            return;
        }
        SheetRow row = body.getFirst();
        if (row.filled() > 1
                && row.cells().stream().allMatch(cell -> cell.isEmpty() || CellWords.meansNone(cell.text()))) {
            throw row.error(
                    row.firstFilled(),
                    "",
                    "this row has only dashes; give the table firstRow: %d to leave it out, or firstRow: %d to keep it"
                            .formatted(body.get(1).number(), row.number()));
        }
    }

    /** A lone first cell that is set apart, or has no separator after it, may be a note as well as a row. */
    static void refuseNotes(Layout layout, TableKeys keys) {
        List<SheetRow> body = layout.body();
        int left = layout.header().firstFilled();
        if (layout.header().filled() == 1) {
            return;
        }
        for (int index = 0; index < body.size(); index++) {
            SheetRow row = body.get(index);
            Integer number = row.number();
            boolean calledData = number.equals(keys.firstRow()) || number.equals(keys.lastRow());
            boolean apart = row.cells().size() == 1
                    || (index > 0
                            && number > body.get(index - 1).number() + 1
                            && !keys.skipRows().contains(number - 1));
            if (apart && !calledData && row.filled() == 1 && row.firstFilled() <= left) {
                int column = row.firstFilled();
                String key = index == 0
                        ? "starts below it, give the table firstRow: " + (number + 1)
                        : "ends above it, give the table lastRow: "
                                + body.get(index - 1).number();
                throw row.error(
                        column,
                        layout.header().cell(column).text(),
                        "'" + row.cell(column).text() + "' stands alone, like a note; if the data " + key
                                + "; to leave out only this row, " + row.skipKey());
            }
        }
    }

    /**
     * A last row called Sum is data, such as a spell of that name, unless a number in it is the sum of its column.
     *
     * @param objects the typed rows
     */
    static void refuseTotals(List<SheetRow> body, List<SheetColumn> columns, List<Node> objects) {
        if (body.size() < 2) {
            return;
        }
        SheetRow last = body.getLast();
        String label = last.cell(last.firstFilled()).text();
        if (!TOTAL.matcher(label).matches()) {
            return;
        }
        for (SheetColumn column : columns) {
            double total = numberIn(objects.getLast(), column);
            double sum = objects.subList(0, objects.size() - 1).stream()
                    .mapToDouble(object -> numberIn(object, column))
                    .sum();
            if (total != 0 && Math.abs(sum - total) <= ROUNDING * Math.abs(total)) {
                throw column.error(
                        last,
                        ("the row '%s' has the sum of the rows above; give the table lastRow: %d to leave it out, "
                                        + "or lastRow: %d to keep it")
                                .formatted(label, body.get(body.size() - 2).number(), last.number()));
            }
        }
    }

    private static double numberIn(Node object, SheetColumn column) {
        return object.get(column.name()).data() instanceof Number number ? number.doubleValue() : 0;
    }
}
