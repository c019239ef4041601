package dev.tickpool.engine.body;

import java.util.Arrays;

/** A list of ints, which a script sees as an array with no copy. */
public final class Ints {
    private int[] values = new int[16];

    public int get(int index) {
        return values[index];
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void ensure(int length) {
        if (length > values.length) {
            values = Arrays.copyOf(values, Math.max(length, 2 * values.length));
        }
    }

    /** The storage, until the list next grows. */
    public int[] values() {
        return values;
    }
}
