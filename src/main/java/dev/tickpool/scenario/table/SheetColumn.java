package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column that the table keeps.
 *
 * @param index from 0
 * @param key what {@code columns} calls it: its header, or else its letter
 * @param name what scripts call it
 * @param declared its type, if the scenario gives one
 */
record SheetColumn(
        int index, String key, String name, @Nullable ColumnType declared) {
    /** In the sheet's order, renamed, and without the omitted ones. */
    static List<SheetColumn> all(Layout layout, TableKeys keys, String file) {
        SheetRow header = layout.header();
        Map<Integer, SheetRow> firstValues = firstValues(layout.body());
        var indexes = new TreeSet<>(firstValues.keySet());
        IntStream.range(0, header.cells().size()).forEach(indexes::add);
        var byKey = new LinkedHashMap<String, Integer>();
        Set<String> headers = header.cells().stream().map(Cell::text).collect(Collectors.toSet());
        for (int index : indexes) {
            String text = header.cell(index).text();
            boolean byLetter = text.isEmpty() || byKey.containsKey(text);
            // A header such as "B" keeps that key, so the nameless second column is then "B_".
            String letter = letter(index) + (headers.contains(letter(index)) ? "_" : "");
            byKey.put(byLetter ? letter : text, index);
        }
        keys.checkColumns(byKey.keySet(), file);

        var columns = new ArrayList<SheetColumn>();
        var names = new HashSet<String>();
        byKey.forEach((key, index) -> {
            ColumnKeys given = keys.columns().getOrDefault(key, ColumnKeys.NONE);
            Cell heading = header.cell(index);
            if (given.omit()) {
                return;
            }
            if (heading.isEmpty() && !keys.columns().containsKey(key)) {
                SheetRow firstValue = firstValues.get(index);
                if (firstValue == null) {
                    return;
                }
                boolean corner = index == header.firstFilled() - 1;
                if (!corner) {
                    throw nameless(header, firstValue, index, key);
                }
            }
            String name = Objects.requireNonNullElse(given.as(), heading.isEmpty() ? key : heading.text());
            var column = new SheetColumn(index, key, name, given.type());
            if (given.as() == null) {
                column.refuseFailedFormula(header);
            }
            if (!names.add(name)) {
                throw header.error(index, name, "an earlier column has this name too; " + renameOrOmit(key));
            }
            columns.add(column);
        });
        if (columns.isEmpty()) {
            throw new InputError("'columns' omits every column", "", Place.in(file));
        }
        return columns;
    }

    /** The first row with a value, for each column that has one. */
    private static Map<Integer, SheetRow> firstValues(List<SheetRow> body) {
        var first = new HashMap<Integer, SheetRow>();
        for (SheetRow row : body) {
            for (int index = 0; index < row.cells().size(); index++) {
                if (!row.cell(index).isEmpty()) {
                    first.putIfAbsent(index, row);
                }
            }
        }
        return first;
    }

    private static InputError nameless(SheetRow header, SheetRow row, int index, String key) {
        String cause = header.number() == 0
                ? "has no name in the list that 'header' gives, which starts at column A; add one, or "
                : "has no name above it in the header, row " + header.number()
                        + "; if another row is the header, give its number as header:, and if a cell has the separator"
                        + " in it, put quotes round that; otherwise ";
        return row.error(index, "", "'" + row.cell(index).text() + "' " + cause + renameOrOmit(key));
    }

    private static String renameOrOmit(String key) {
        return "give the table " + ColumnKeys.suggest(key, "{as: NAME}") + " or "
                + ColumnKeys.suggest(key, "{omit: true}");
    }

    /** A to Z, then AA. */
    private static String letter(int index) {
        return (index < 26 ? "" : letter(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    void refuseFailedFormula(SheetRow row) {
        Cell cell = row.cell(index);
        String orOmit = ", or give the table " + suggest("{omit: true}");
        if (cell.saved() == Cell.Saved.FORMULA_WITHOUT_VALUE) {
            throw error(
                    row,
                    "the formula in " + letter(index) + row.number()
                            + " has no saved value; save the workbook in a spreadsheet program" + orOmit);
        }
        if (cell.saved() == Cell.Saved.FAILED_FORMULA || CellWords.isFormulaError(cell.text())) {
            throw error(row, "its formula failed with " + cell.text() + "; mend it" + orOmit);
        }
        if (cell.saved() == Cell.Saved.UNTYPED
                && declared != ColumnType.TEXT
                && CellWords.resemblesFormulaError(cell.text())) {
            throw error(
                    row,
                    "'" + cell.text() + "' looks like a failed formula; if it is meant, give the table "
                            + suggest("text"));
        }
    }

    String suggest(String setting) {
        return ColumnKeys.suggest(key, setting);
    }

    InputError error(SheetRow row, String cause) {
        return row.error(index, key, cause);
    }
}
