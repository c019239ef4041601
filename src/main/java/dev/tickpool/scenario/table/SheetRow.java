package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.util.List;

/**
 * A row that is not empty.
 *
 * @param number as a spreadsheet shows it, from 1
 * @param place its line in the file, which runs ahead of its number once a cell has a line break
 */
record SheetRow(int number, Place place, List<Cell> cells) {
    /** Empty where the row is too short to have it. */
    Cell cell(int column) {
        return column < cells.size() ? cells.get(column) : Cell.EMPTY;
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    int firstFilled() {
        return (int) cells.stream().takeWhile(Cell::isEmpty).count();
    }

    /** An error at one cell, whose column counts from 0. */
    InputError error(int column, String name, String cause) {
        String named = name.isEmpty() ? "" : " ('" + name + "')";
        return new InputError("row " + number + ", column " + (column + 1) + named + ": " + cause, "", place);
    }

    /** The key that leaves this row out, as a message suggests it. */
    String skipKey() {
        return "skipRows: [" + number + "]";
    }
}
