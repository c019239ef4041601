package dev.tickpool.scenario.module;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.File;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.util.function.Supplier;

/**
 * Mutes the process's standard error for one call, except on Windows. swc4j prints a Rust panic there for every syntax
 * error, although it then throws a proper exception, and has no setting to stop that.
 */
final class NativeStderr {
    private static final int STDERR = 2;
    private static final int WRITE_ONLY = 1;

    private NativeStderr() {}

    static synchronized <T> T muted(Supplier<T> call) {
        if (File.separatorChar == '\\') {
            return call.get();
        }
        int saved = invoke(Libc.DUP, STDERR);
        invoke(Libc.DUP2, Libc.NOWHERE, STDERR);
        try {
            return call.get();
        } finally {
            invoke(Libc.DUP2, saved, STDERR);
            invoke(Libc.CLOSE, saved);
        }
    }

    private static int invoke(MethodHandle function, Object... arguments) {
        try {
            return (int) function.invokeWithArguments(arguments);
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static final class Libc {
        static final MethodHandle DUP = find("dup", FunctionDescriptor.of(JAVA_INT, JAVA_INT));
        static final MethodHandle DUP2 = find("dup2", FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_INT));
        static final MethodHandle CLOSE = find("close", FunctionDescriptor.of(JAVA_INT, JAVA_INT));
        static final int NOWHERE = invoke(
                find("open", FunctionDescriptor.of(JAVA_INT, ADDRESS, JAVA_INT)),
                Arena.global().allocateFrom("/dev/null"),
                WRITE_ONLY);

        @SuppressWarnings("restricted") // The launcher allows native access, as swc4j needs too.
        private static MethodHandle find(String name, FunctionDescriptor type) {
            Linker linker = Linker.nativeLinker();
            return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), type);
        }
    }
}
