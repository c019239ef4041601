package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Errors;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;

/** What a script is told of a value that is not what the API wants. Wording it runs none of the script's code. */
public final class TypeErrors {
    private static final int CHARACTERS_SHOWN = 80;

    private TypeErrors() {}

    /** A JavaScript TypeError, for a host call to throw. */
    public static RuntimeException of(String what, String wanted, Object value) {
        return Errors.createTypeError(what + " must be " + wanted + ", but is " + describe(value));
    }

    public static String describe(Object value) {
        if (value instanceof TruffleString string) {
            String text = string.toJavaStringUncached();
            return JSRuntime.quote(text.substring(0, Math.min(text.length(), CHARACTERS_SHOWN)));
        }
        if (JSRuntime.isJSPrimitive(value)) {
            return value instanceof Symbol ? value.toString() : JSRuntime.toJavaString(value);
        }
        return JSRuntime.isCallable(value) ? "a function" : JSRuntime.isArray(value) ? "an array" : "an object";
    }
}
