package dev.tickpool.engine.body;

import java.util.Arrays;

/** A column of doubles, which a script sees as an array with no copy. */
public final class Doubles {
    private double[] values = {};

    public double get(int row) {
        return values[row];
    }

    public void set(int row, double value) {
        values[row] = value;
    }

    /** The storage, until the column next grows. */
    public double[] values() {
        return values;
    }

    void growTo(int rows) {
        values = Arrays.copyOf(values, rows);
    }
}
