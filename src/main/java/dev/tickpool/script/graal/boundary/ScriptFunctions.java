package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.tickpool.script.graal.ModuleSource;
import dev.tickpool.script.graal.Properties;
import java.util.Objects;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.jspecify.annotations.Nullable;

/**
 * Calls one context's functions as {@link Value#execute} does, but without its layers of interop, which cost more than
 * a small hook. The thread must have entered the context.
 */
public final class ScriptFunctions {
    private final JSRealm realm = JSRealm.get(null);
    private final JavaScriptLanguage language = realm.getContext().getLanguage();

    /** Made ahead, since a context that is being cancelled makes no more values. */
    private final Value thrower = Value.asValue(JSFunction.create(
            realm,
            JSFunctionData.createCallOnly(realm.getContext(), new Thrower().getCallTarget(), 0, Properties.key(""))));

    private @Nullable Throwable failure;

    /** Has a spare context load the hundreds of classes behind a {@link Value}, while a world's context is starting. */
    public static void loadAhead(Context spare) {
        Thread.ofPlatform().name("load-ahead").daemon().start(() -> spare.asValue(ProxyArray.fromArray()));
    }

    /**
     * Evaluates a module, and gives its exports.
     *
     * @throws PolyglotException if it does not parse, or throws
     */
    public Object evaluate(ModuleSource module) {
        try {
            return evaluateWithin(module);
        } catch (RuntimeException | Error e) {
            return rethrow(e);
        }
    }

    /** As {@link #evaluate}, within a script's call, which can catch what this throws. */
    public Object evaluateWithin(ModuleSource code) {
        return realm.getEnv().parsePublic(code.source()).call();
    }

    /** A member of one of the runtime's own objects, or an export of a module. */
    public static Object member(Object object, String name) {
        return JSObject.get((JSObject) object, Properties.key(name));
    }

    /**
     * Gives the function's result as scripts have it.
     *
     * @throws PolyglotException for whatever it throws
     */
    public Object call(Object function, @Nullable Object... arguments) {
        Object[] frame = JSArguments.createInitial(Undefined.instance, function, arguments.length);
        for (int index = 0; index < arguments.length; index++) {
            JSArguments.setUserArgument(frame, index, ScriptValues.toScript(arguments[index]));
        }
        return run(frame);
    }

    /** As {@link #call}, with a {@code this} and no arguments. It gives null for undefined. */
    public @Nullable Object callOn(Object self, Object function) {
        Object result = run(JSArguments.createZeroArg(self, function));
        return result == Undefined.instance ? null : result;
    }

    private Object run(Object[] frame) {
        try {
            // Promise jobs run when the outermost call ends.
            language.interopBoundaryEnter(realm);
            try {
                return JSFunction.call(frame);
            } finally {
                language.interopBoundaryExit(realm);
            }
        } catch (RuntimeException | Error e) {
            return rethrow(e);
        }
    }

    /** Only the public API makes a PolyglotException, with its stack and places, so the failure is sent through it. */
    private Object rethrow(Throwable thrown) {
        failure = thrown;
        return thrower.execute();
    }

    private final class Thrower extends JavaScriptRootNode {
        Thrower() {
            super(language, null, null);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            Throwable thrown = Objects.requireNonNull(failure);
            failure = null;
            if (thrown instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) thrown;
        }
    }
}
