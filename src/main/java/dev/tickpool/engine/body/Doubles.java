package dev.tickpool.engine.body;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A column of doubles kept in bytes, which a script sees as a {@code Float64Array} with no copy. */
public final class Doubles {
    private static final VarHandle CELL = MethodHandles.byteArrayViewVarHandle(double[].class, ByteOrder.nativeOrder());

    private byte[] bytes;

    public Doubles(int length) {
        bytes = new byte[length * Double.BYTES];
    }

    public double get(int index) {
        return get(bytes, index);
    }

    public void set(int index, double value) {
        set(bytes, index, value);
    }

    /** The storage, until the column next grows. */
    public byte[] bytes() {
        return bytes;
    }

    void growTo(int length) {
        bytes = Arrays.copyOf(bytes, length * Double.BYTES);
    }

    /** For hot loops, which take {@link #bytes} once. */
    public static double get(byte[] bytes, int index) {
        return (double) CELL.get(bytes, index * Double.BYTES);
    }

    static void set(byte[] bytes, int index, double value) {
        CELL.set(bytes, index * Double.BYTES, value);
    }
}
