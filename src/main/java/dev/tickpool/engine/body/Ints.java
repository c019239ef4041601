package dev.tickpool.engine.body;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A column of ints kept in bytes, which a script sees as an {@code Int32Array} with no copy. */
public final class Ints {
    private static final VarHandle CELL = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());

    private byte[] bytes = new byte[16 * Integer.BYTES];

    public int get(int index) {
        return (int) CELL.get(bytes, index * Integer.BYTES);
    }

    public void set(int index, int value) {
        CELL.set(bytes, index * Integer.BYTES, value);
    }

    public void ensure(int length) {
        if (length * Integer.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(length * Integer.BYTES, 2 * bytes.length));
        }
    }

    /** The storage, until the column next grows. */
    public byte[] bytes() {
        return bytes;
    }
}
