package dev.tickpool.script.graal.heap;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.nodes.access.ScopeFrameNode;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.ExportResolution;
import com.oracle.truffle.js.runtime.objects.JSModuleRecord;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.ModuleSource;
import dev.tickpool.script.graal.Properties;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What functions hold on to, which no property of theirs shows. */
public final class Closures {
    private static final TruffleString COMMON_JS = Properties.key(ModuleSource.COMMON_JS_FUNCTION);

    private Closures() {}

    public static boolean isFunction(@Nullable Object value) {
        return value instanceof JSFunctionObject;
    }

    public static boolean isScope(Object holder) {
        return holder instanceof Frame;
    }

    /** Whether the holder is the top level of a module, or a block there, which every object shares. */
    public static boolean isModuleScope(Object holder) {
        if (!(holder instanceof Frame scope) || scope.getArguments().length <= JSArguments.RUNTIME_ARGUMENT_COUNT) {
            return false;
        }
        return JSArguments.getUserArgument(scope.getArguments(), 0) instanceof JSModuleRecord
                || (JSArguments.getFunctionObject(scope.getArguments()) instanceof JSFunctionObject function
                        && COMMON_JS.equals(function.getFunctionData().getName()));
    }

    /** Where a function, or the one that it binds, is written; null for a built-in one. */
    public static @Nullable Call siteOf(Object function) {
        if (function instanceof JSFunctionObject.Bound bound) {
            return siteOf(bound.getBoundTargetFunction());
        }
        RootNode code = ((JSFunctionObject) function).getFunctionData().getRootNode();
        SourceSection section = code == null ? null : code.getSourceSection();
        return section == null || section.getSource().getPath() == null ? null : Call.at(section);
    }

    /** Whether the value is a class that scripts did not write, such as {@code Object}. */
    public static boolean isBuiltIn(@Nullable Object value) {
        return value instanceof JSFunctionObject function
                && function.getFunctionData().isBuiltin();
    }

    public static String nameOf(Object function) {
        return Properties.own(function, Properties.key("name")).toString();
    }

    /** The values of those variables around a function that have these names. */
    public static Map<String, Object> variablesAround(Object function, Set<String> names) {
        var values = new HashMap<String, Object>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        var scopes = new ArrayDeque<>(around(function));
        while (!scopes.isEmpty()) {
            if (scopes.remove() instanceof Frame scope && seen.add(scope)) {
                Heap.cells(scope).forEach((variable, held) -> {
                    Object value = names.contains(variable.toString()) ? throughImport(held) : null;
                    if (value instanceof JSObject || (value != null && JSRuntime.isJSPrimitive(value))) {
                        values.putIfAbsent(variable.toString(), value);
                    }
                });
                scopes.addAll(around(scope));
            }
        }
        return values;
    }

    /** An imported name's slot says only where its value is. */
    private static @Nullable Object throughImport(Object held) {
        if (held instanceof ExportResolution.Resolved source && source.getModule() instanceof JSModuleRecord module) {
            return Heap.cells(module.getEnvironment()).entrySet().stream()
                    .filter(cell -> cell.getKey().toString().equals(String.valueOf(source.getBindingName())))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse(null);
        }
        return held;
    }

    /** Of a function, what it binds or closes over; of a scope, its {@code this} and the scope around it. */
    public static List<Object> captured(Object holder) {
        List<Object> captured = around(holder);
        captured.removeIf(Closures::isModuleScope);
        return captured;
    }

    /** As {@link #captured}, with the top levels of modules. */
    private static List<Object> around(Object holder) {
        var captured = new ArrayList<Object>();
        switch (holder) {
            case JSFunctionObject.Bound bound -> {
                Collections.addAll(captured, bound.getBoundThis(), bound.getBoundTargetFunction());
                Collections.addAll(captured, bound.getBoundArguments());
            }
            case JSFunctionObject function ->
                Collections.addAll(captured, function.getLexicalThis(), function.getEnclosingFrame());
            case Frame scope -> {
                FrameDescriptor slots = scope.getFrameDescriptor();
                for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
                    if (JSFrameUtil.isThisSlot(slots, slot)) {
                        captured.add(Heap.valueOf(scope, slot));
                    }
                }
                if (ScopeFrameNode.isBlockScopeFrame(scope)) {
                    captured.add(Heap.valueOf(scope, ScopeFrameNode.PARENT_SCOPE_SLOT_INDEX));
                }
                // The scope of a host function is of no call.
                if (scope.getArguments().length >= JSArguments.RUNTIME_ARGUMENT_COUNT
                        && JSArguments.getFunctionObject(scope.getArguments()) instanceof JSFunctionObject function) {
                    captured.add(function.getEnclosingFrame());
                }
            }
            default -> {}
        }
        captured.removeIf(each -> !Heap.isHolder(each) || each == JSFrameUtil.NULL_MATERIALIZED_FRAME);
        return captured;
    }
}
