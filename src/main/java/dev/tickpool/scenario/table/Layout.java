package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.util.List;
import java.util.Objects;

/**
 * Which row of a sheet is the header, and which rows are data.
 *
 * @param header numbered 0 where the scenario gave the names
 */
record Layout(SheetRow header, List<SheetRow> body) {
    static Layout of(Grid grid, TableKeys keys) {
        Place file = Place.in(grid.file());
        int last = Objects.requireNonNullElse(keys.lastRow(), Integer.MAX_VALUE);
        List<SheetRow> rows = grid.rows().stream()
                .filter(row -> row.number() <= last && !keys.skipRows().contains(row.number()))
                .toList();
        if (rows.isEmpty()) {
            String reason = grid.rows().isEmpty() ? "; it needs a header row" : " up to lastRow: " + last;
            throw new InputError("the sheet is empty" + reason, "", file);
        }
        SheetRow header = header(rows, keys, file);
        int first = Objects.requireNonNullElse(keys.firstRow(), header.number() + 1);
        if (first <= header.number()) {
            throw header.error(
                    header.firstFilled(),
                    "",
                    "this seems to be the header, but firstRow is " + first
                            + "; give the table header: with the header's row number, or with a list of names");
        }
        List<SheetRow> body = rows.stream().filter(row -> row.number() >= first).toList();
        if (body.isEmpty() && keys.firstRow() != null) {
            String reason = "firstRow is %d, but the rows end at %d"
                    .formatted(first, rows.getLast().number());
            throw new InputError(reason, "", file);
        }
        if (body.isEmpty() && keys.lastRow() != null) {
            throw new InputError("lastRow is " + last + ", which leaves no row of data", "", file);
        }
        return new Layout(header, body);
    }

    private static SheetRow header(List<SheetRow> rows, TableKeys keys, Place file) {
        if (!keys.names().isEmpty()) {
            List<Cell> names = keys.names().stream()
                    .map(name -> new Cell(Cell.Saved.TEXT, name))
                    .toList();
            return new SheetRow(0, file, names);
        }
        Integer given = keys.headerRow();
        if (given != null) {
            return rows.stream()
                    .filter(row -> row.number() == given)
                    .findFirst()
                    .orElseThrow(() -> new InputError("header is " + given + ", but that row is empty", "", file));
        }
        int index = belowTitles(rows);
        refuseData(rows.get(index), rows.subList(index + 1, rows.size()));
        return rows.get(index);
    }

    /** A title is a lone cell, or some short rows with an empty row below them. */
    private static int belowTitles(List<SheetRow> rows) {
        int[] widths = rows.stream()
                .mapToInt(SheetRow::filled)
                .filter(width -> width > 1)
                .sorted()
                .toArray();
        int usual = widths.length == 0 ? 1 : widths[widths.length / 2];
        int left = rows.stream().mapToInt(SheetRow::firstFilled).min().orElseThrow();
        int header = 0;
        for (int index = 0; rows.get(index).filled() < usual; index++) {
            SheetRow row = rows.get(index);
            boolean onlyCornerEmpty = row.firstFilled() == left + 1 && row.filled() == usual - 1;
            if (onlyCornerEmpty) {
                break;
            }
            boolean setApart = rows.get(index + 1).number() > row.number() + 1;
            if (setApart || (header == index && row.filled() == 1)) {
                header = index + 1;
            }
        }
        return header;
    }

    /** A column's name is seldom a number or a boolean, and seldom comes again among its values. */
    private static void refuseData(SheetRow header, List<SheetRow> below) {
        for (int column = 0; column < header.cells().size(); column++) {
            Cell cell = header.cell(column);
            if (cell.isNumber() || cell.isBoolean() || CellWords.meansNone(cell.text())) {
                throw noHeader(header, column, "looks like a value");
            }
        }
        for (SheetRow row : below) {
            if (header.filled() > 1 && row.cells().equals(header.cells())) {
                throw row.error(
                        row.firstFilled(),
                        "",
                        "the header comes again here; give the table " + row.skipKey() + " to leave it out");
            }
            for (int column = 0; column < row.cells().size(); column++) {
                if (!row.cell(column).isEmpty() && row.cell(column).equals(header.cell(column))) {
                    throw noHeader(header, column, "comes again in row " + row.number());
                }
            }
        }
    }

    private static InputError noHeader(SheetRow header, int column, String sign) {
        return header.error(
                column,
                "",
                ("'%s' %s, so the sheet seems to have no header; name its columns with header: [name, ...], "
                                + "or give the header's row, as in header: %d")
                        .formatted(header.cell(column).text(), sign, header.number()));
    }
}
