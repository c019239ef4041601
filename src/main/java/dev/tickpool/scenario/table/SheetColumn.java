package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.Sheet.Row;

/**
 * A sheet's column, by its header.
 *
 * @param index from 0
 */
record SheetColumn(String file, int index, String name) {
    Place place(Row row) {
        return new Place(file, (int) row.line(), 0);
    }

    InputError error(Row row, String cause) {
        String column = (index + 1) + (name.isEmpty() ? "" : " ('" + name + "')");
        return new InputError("row " + row.line() + ", column " + column + ": " + cause, "", place(row));
    }
}
