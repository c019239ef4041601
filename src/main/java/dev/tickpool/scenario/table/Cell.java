package dev.tickpool.scenario.table;

/**
 * One cell of a sheet, before its column has a type.
 *
 * @param text without the spaces round it; a workbook's number has a decimal point
 */
record Cell(Saved saved, String text) {
    static final Cell EMPTY = new Cell(Saved.UNTYPED, "");

    /** What the file says that the cell is. Only a workbook says anything. */
    enum Saved {
        UNTYPED,
        TEXT,
        NUMBER,
        BOOLEAN,
        FAILED_FORMULA,
        FORMULA_WITHOUT_VALUE
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    /** Whether it was saved as a number, or is untyped and is written as one with either decimal mark. */
    boolean isNumber() {
        return saved == Saved.NUMBER || (saved == Saved.UNTYPED && CellNumbers.isNumber(text));
    }

    boolean isBoolean() {
        return saved == Saved.BOOLEAN || (saved == Saved.UNTYPED && CellWords.trueOrFalse(text) != null);
    }
}
