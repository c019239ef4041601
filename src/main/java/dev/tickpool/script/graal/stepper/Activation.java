package dev.tickpool.script.graal.stepper;

import com.oracle.truffle.api.debug.DebugException;
import com.oracle.truffle.api.debug.DebugScope;
import com.oracle.truffle.api.debug.DebugStackFrame;
import com.oracle.truffle.api.debug.DebugValue;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.tickpool.script.graal.CallStack;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.Properties;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One call under way in a halted script. Its values are the script's own, to be looked into with {@link Heap}. */
public final class Activation {
    /** An expression did not parse, or threw. */
    public static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Failure(DebugException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private static final String CONTENT = "content";

    private final DebugStackFrame frame;

    Activation(DebugStackFrame frame) {
        this.frame = frame;
    }

    public String function() {
        return CallStack.functionName(frame.getName());
    }

    public Call site() {
        return Call.at(frame.getSourceSection());
    }

    /** Of the whole module, as it runs. */
    public String code() {
        return frame.getSourceSection().getSource().getCharacters().toString();
    }

    /** {@code this}, which for an arrow function is that of the function around it. */
    public Object self() {
        try {
            return evaluate("this");
        } catch (Failure beforeSuper) {
            return Undefined.instance;
        }
    }

    /** Those of the function and its blocks, and then those around it, by name. An inner one hides an outer. */
    public List<Map<String, Object>> variables() {
        var scopes = new ArrayList<Map<String, Object>>();
        var variables = new LinkedHashMap<String, Object>();
        boolean local = true;
        for (DebugScope scope = frame.getScope(); scope != null; scope = scope.getParent()) {
            for (DebugValue variable : scope.getDeclaredValues()) {
                if (variable.isReadable()) {
                    variables.putIfAbsent(variable.getName(), raw(variable));
                }
            }
            if (local && scope.isFunctionScope()) {
                scopes.add(variables);
                variables = new LinkedHashMap<>();
                local = false;
            }
        }
        scopes.add(variables);
        return scopes;
    }

    /** Throws a {@link Failure}. */
    public Object evaluate(String expression) {
        try {
            return raw(frame.eval(expression));
        } catch (DebugException e) {
            throw new Failure(e);
        }
    }

    /** A value in short, as a console shows it. It runs no script code. */
    public static String preview(Object value) {
        return value instanceof TruffleString text
                ? JSRuntime.quote(text.toJavaStringUncached())
                : JSRuntime.toDisplayString(value, false).toJavaStringUncached();
    }

    /** Truffle unwraps only a variable's value, so this has it stored in an object, and takes it out of that. */
    private Object raw(DebugValue value) {
        JSRealm realm = JSRealm.get(null);
        JSObject box = JSOrdinary.create(realm.getContext(), realm);
        JSObject.set(box, Properties.key(CONTENT), Undefined.instance);
        frame.getScope()
                .convertRawValue(JavaScriptLanguage.class, box)
                .getProperty(CONTENT)
                .set(value);
        return Properties.own(box, Properties.key(CONTENT));
    }
}
