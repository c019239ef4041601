package dev.tickpool.script.graal;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSObject;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes {@link Calls} into JavaScript objects. One serves all contexts of an engine, which so share their code. */
public final class HostFunctions {
    private final Map<Class<?>, List<JSFunctionData>> code = new ConcurrentHashMap<>();

    /** Sets a global of the context that the thread has entered, to an object with these members. */
    public void define(String global, List<Map.Entry<String, Calls>> members) {
        JSRealm realm = JSRealm.get(null);
        JSObject host = JSOrdinary.create(realm.getContext(), realm);
        for (Map.Entry<String, Calls> member : members) {
            JSObject.set(host, Properties.key(member.getKey()), objectFor(member.getValue(), realm));
        }
        JSObject.set(realm.getGlobalObject(), Properties.key(global), host);
    }

    private JSObject objectFor(Calls calls, JSRealm realm) {
        JSObject object = JSOrdinary.create(realm.getContext(), realm);
        MaterializedFrame closure = Truffle.getRuntime().createMaterializedFrame(new Object[] {calls});
        for (JSFunctionData function :
                code.computeIfAbsent(calls.getClass(), type -> codeFor(type, realm.getContext()))) {
            JSObject.set(object, function.getName(), JSFunction.create(realm, function, closure));
        }
        return object;
    }

    private static List<JSFunctionData> codeFor(Class<?> type, JSContext context) {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && !method.getName().equals("call"))
                .map(method -> JSFunctionData.createCallOnly(
                        context,
                        new Body(context.getLanguage(), method.getName()).getCallTarget(),
                        method.getParameterCount(),
                        Properties.key(method.getName())))
                .toList();
    }

    private static final class Body extends JavaScriptRootNode {
        private final String name;

        Body(JavaScriptLanguage language, String name) {
            super(language, null, null);
            this.name = name;
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return call(name, frame.getArguments());
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        private static Object call(String name, Object[] frame) {
            var function = (JSFunctionObject) JSArguments.getFunctionObject(frame);
            var calls = (Calls) function.getEnclosingFrame().getArguments()[0];
            try {
                return Values.toScript(calls.call(name, new Arguments(frame)));
            } catch (RuntimeException | VirtualMachineError e) {
                throw asHostException(e);
            }
        }

        /** In this form a script can catch it, and it gathers the script's stack on its way out. */
        private static RuntimeException asHostException(Throwable thrown) {
            try {
                return InteropLibrary.getUncached()
                        .throwException(JSRealm.get(null).getEnv().asGuestValue(thrown));
            } catch (UnsupportedMessageException e) {
                return new IllegalStateException(e);
            }
        }
    }
}
