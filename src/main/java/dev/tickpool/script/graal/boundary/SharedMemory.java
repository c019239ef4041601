package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import java.util.function.BiConsumer;

/**
 * Makes a JavaScript array whose storage is a Java array, so that both sides work on it at their own full speed. The
 * public way, a host array, goes through interop at each access and is several times slower.
 *
 * <p>The runtime must write only within an array's length, and only values of its own kind; anything else would make
 * GraalJS swap the storage for a copy. The thread must have entered the context that the array is for.
 */
public final class SharedMemory {
    private SharedMemory() {}

    /**
     * Fails unless a script's writes reach the Java array. A GraalJS that copied would give wrong results in silence.
     *
     * @param writeFirst has JavaScript write something other than 0 into an array of doubles and one of ints
     */
    public static void check(BiConsumer<Object, Object> writeFirst) {
        double[] doubles = {0};
        int[] ints = {0};
        writeFirst.accept(of(doubles), of(ints));
        if (doubles[0] == 0 || ints[0] == 0) {
            throw new IllegalStateException(
                    "this version of GraalJS does not share arrays with Java; use the one that Tickpool was built with");
        }
    }

    public static Object of(double[] values) {
        JSRealm realm = JSRealm.get(null);
        return JSArray.createZeroBasedDoubleArray(realm.getContext(), realm, values);
    }

    public static Object of(int[] values) {
        JSRealm realm = JSRealm.get(null);
        return JSArray.createZeroBasedIntArray(realm.getContext(), realm, values);
    }
}
