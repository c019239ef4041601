package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.Truffle;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnsupportedMessageException;
import com.oracle.truffle.api.nodes.ExplodeLoop;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.nodes.access.PropertyGetNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JavaScriptRootNode;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.tickpool.script.graal.Properties;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link Calls} into JavaScript objects, without the reflection and the generated classes of GraalJS's own host
 * access. One serves all contexts of an engine, which so share their code.
 */
public final class HostFunctions {
    private record Signature(String name, int length, List<String> receiver) {}

    private final Map<Signature, JSFunctionData> code = new ConcurrentHashMap<>();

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
        List<String> receiver = calls.receiver();
        // As in the language, a class's members are not enumerable, and a plain object's are.
        boolean enumerable = receiver.isEmpty();
        for (Calls.Member member : calls.members()) {
            switch (member) {
                case Calls.Function(String name, int length, Calls.Call call) ->
                    JSObjectUtil.putDataProperty(
                            object,
                            Properties.key(name),
                            function(new Signature(name, length, receiver), call, realm),
                            JSAttributes.fromConfigurableEnumerableWritable(true, enumerable, true));
                case Calls.Property property ->
                    JSObjectUtil.putBuiltinAccessorProperty(
                            object,
                            Properties.key(property.name()),
                            function(new Signature(property.name(), 0, receiver), property.getter(), realm),
                            function(new Signature(property.name(), 1, receiver), property.setter(), realm),
                            JSAttributes.fromConfigurableEnumerable(true, enumerable));
            }
        }
        return object;
    }

    private JSDynamicObject function(Signature signature, Calls.@Nullable Call call, JSRealm realm) {
        if (call == null) {
            return Undefined.instance;
        }
        JSContext context = realm.getContext();
        JSFunctionData shared = code.computeIfAbsent(
                signature,
                _ -> JSFunctionData.createCallOnly(
                        context,
                        new Body(context, signature.receiver).getCallTarget(),
                        signature.length,
                        Properties.key(signature.name)));
        return JSFunction.create(realm, shared, Truffle.getRuntime().createMaterializedFrame(new Object[] {call}));
    }

    /** Reads a path of properties. */
    private static final class Path extends Node {
        @Children
        private final PropertyGetNode[] steps;

        Path(String path, JSContext context) {
            steps = Arrays.stream(path.split("\\."))
                    .map(step -> PropertyGetNode.create(Properties.key(step), context))
                    .toArray(PropertyGetNode[]::new);
        }

        @ExplodeLoop
        Object from(Object start) {
            Object value = start;
            for (PropertyGetNode step : steps) {
                value = step.getValue(value);
            }
            return value;
        }
    }

    private static final class Body extends JavaScriptRootNode {
        @Children
        private final Path[] receiver;

        Body(JSContext context, List<String> receiver) {
            super(context.getLanguage(), null, null);
            this.receiver =
                    receiver.stream().map(path -> new Path(path, context)).toArray(Path[]::new);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            return call(receiver.length == 0 ? frame.getArguments() : withReceiver(frame.getArguments()));
        }

        @ExplodeLoop
        private Object[] withReceiver(Object[] frame) {
            int given = JSArguments.getUserArgumentCount(frame);
            Object self = JSArguments.getThisObject(frame);
            Object[] longer =
                    JSArguments.createInitial(self, JSArguments.getFunctionObject(frame), receiver.length + given);
            for (int i = 0; i < receiver.length; i++) {
                JSArguments.setUserArgument(longer, i, receiver[i].from(self));
            }
            System.arraycopy(frame, frame.length - given, longer, longer.length - given, given);
            return longer;
        }

        @TruffleBoundary(transferToInterpreterOnException = false)
        private static Object call(Object[] frame) {
            var function = (JSFunctionObject) JSArguments.getFunctionObject(frame);
            var call = (Calls.Call) function.getEnclosingFrame().getArguments()[0];
            try {
                return ScriptValues.toScript(call.call(new Arguments(frame)));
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
