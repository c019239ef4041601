package dev.tickpool.script.host;

import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSArrayBuffer;

/**
 * Lets a script see a Java array as a native {@code ArrayBuffer}. The public way, a buffer over a {@code ByteBuffer},
 * goes through interop at each access and is several times slower, so this is the one place that uses GraalJS's own
 * classes. Check it when GraalJS is upgraded.
 */
public final class SharedMemory {
    private SharedMemory() {}

    /** The thread must have entered the context that the buffer is for. */
    public static Object buffer(byte[] bytes) {
        JSRealm realm = JSRealm.get(null);
        return JSArrayBuffer.createArrayBuffer(realm.getContext(), realm, bytes);
    }
}
