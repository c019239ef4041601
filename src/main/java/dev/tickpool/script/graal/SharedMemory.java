package dev.tickpool.script.graal;

import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSArray;

/**
 * Makes a JavaScript array whose storage is a Java array, so that both sides work on it at their own full speed. The
 * public way, a host array, goes through interop at each access and is several times slower.
 *
 * <p>The runtime must write only within an array's length, and only values of its own kind; anything else would make
 * GraalJS swap the storage for a copy. The thread must have entered the context that the array is for.
 */
public final class SharedMemory {
    private SharedMemory() {}

    public static Object of(double[] values) {
        JSRealm realm = JSRealm.get(null);
        return JSArray.createZeroBasedDoubleArray(realm.getContext(), realm, values);
    }

    public static Object of(int[] values) {
        JSRealm realm = JSRealm.get(null);
        return JSArray.createZeroBasedIntArray(realm.getContext(), realm, values);
    }
}
