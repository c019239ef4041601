package dev.tickpool.script.graal.heap;

import com.oracle.truffle.api.frame.Frame;
import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.FrameSlotKind;
import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSet;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakMapObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakSetObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.tickpool.script.graal.Properties;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The scripts' memory as holders with cells, read and put back without running any of their code. A holder is an object,
 * a collection or a scope. A cell's key is a property's name, an index, a {@link Variable}, an {@link Entry}, or else a
 * private name or a symbol, whose text is what a script calls it. A proxy has the cells of its target. */
public final class Heap {
    /** The cells that tell how much an array, or a Map or a Set, has. */
    public static final String LENGTH = "length";

    public static final String SIZE = "size";

    private static final DynamicObjectLibrary OBJECTS = DynamicObjectLibrary.getUncached();

    /** A variable's place in its scope. */
    public record Variable(int slot, String name) {
        public static boolean isUsers(Object identifier) {
            return identifier != null
                    && !JSFrameUtil.isInternalIdentifier(identifier)
                    && !identifier.toString().startsWith("#");
        }

        @Override
        public String toString() {
            return name;
        }
    }

    /** The key of one entry of a Map, or one member of a Set. */
    public record Entry(Object key, boolean inSet) {}

    private Heap() {}

    public static boolean isHolder(@Nullable Object value) {
        return value instanceof JSObject || value instanceof Frame;
    }

    public static boolean isCollection(@Nullable Object value) {
        Object target = value == null ? null : Properties.target(value);
        return isList(target) || entriesOf(target) != null;
    }

    /** The data that a script has put there, in order: no accessors, and nothing that the runtime hides. */
    public static Map<Object, Object> cells(Object held) {
        Object holder = Properties.target(held);
        var cells = new LinkedHashMap<Object, Object>();
        JSHashMap entries = entriesOf(holder);
        if (holder instanceof Frame scope) {
            addVariables(scope, cells);
        } else if (entries != null) {
            cells.put(SIZE, entries.size());
            for (JSHashMap.Cursor entry = entries.getEntries(); entry.advance(); ) {
                boolean inSet = holder instanceof JSSetObject;
                cells.put(new Entry(entry.getKey(), inSet), inSet ? entry.getKey() : entry.getValue());
            }
        } else if (holder instanceof JSObject list && isList(list)) {
            addItems(list, cells);
        } else if (holder instanceof JSObject object) {
            for (Members.Member member : Members.once(object)) {
                cells.put(member.isPublic() ? member.name() : member.key(), member.valueIn(object));
            }
        }
        return cells;
    }

    /** Null if the holder has no such cell. */
    public static @Nullable Object get(Object held, Object key) {
        Object holder = Properties.target(held);
        JSHashMap entries = entriesOf(holder);
        return switch (holder) {
            case Frame scope -> key instanceof Variable variable ? valueOf(scope, variable.slot()) : null;
            case JSObject _
            when entries != null && key instanceof Entry(Object member, boolean inSet) ->
                inSet && entries.has(member) ? member : entries.get(member);
            case JSObject _ when entries != null -> SIZE.equals(key) ? entries.size() : null;
            case JSObject list
            when isList(list) && key instanceof Integer index ->
                index >= 0 && index < lengthOf(list) ? Properties.item(list, index) : null;
            case JSObject list when isList(list) -> LENGTH.equals(key) ? lengthOf(list) : null;
            case JSObject object -> Members.valueOf(object, nameOf(key));
            default -> null;
        };
    }

    /** Sets one cell, or with null removes it. */
    public static void put(Object held, Object key, @Nullable Object value) {
        Object holder = Properties.target(held);
        JSHashMap entries = entriesOf(holder);
        if (holder instanceof Frame scope && key instanceof Variable variable && value != null) {
            scope.getFrameDescriptor().setSlotKind(variable.slot(), FrameSlotKind.Object);
            scope.setObject(variable.slot(), value);
        } else if (entries != null && key instanceof Entry entry && value != null) {
            entries.put(entry.key(), value);
        } else if (entries != null && key instanceof Entry entry) {
            entries.remove(entry.key());
        } else if (holder instanceof JSObject object && value == null && !(key instanceof HiddenKey)) {
            JSObject.delete(object, nameOf(key));
        } else if (holder instanceof JSObject list && key instanceof Integer index && value != null) {
            JSObject.set(list, index.longValue(), value);
        } else if (holder instanceof JSObject object
                && value != null
                && get(object, key) != null
                && Members.isDescribedByShape(object)) {
            OBJECTS.putIfPresent(object, nameOf(key), value);
        } else if (holder instanceof JSObject object && value != null) {
            JSRuntime.createDataProperty(object, nameOf(key), value);
        }
    }

    /** Makes a collection hold just these {@link #cells} again. */
    public static void refill(Object held, Map<Object, Object> cells) {
        Object collection = Properties.target(held);
        JSHashMap entries = entriesOf(collection);
        if (entries != null) {
            entries.clear();
        } else if (collection instanceof JSArrayObject array) {
            JSObject.set(array, nameOf(LENGTH), 0);
            JSObject.set(array, nameOf(LENGTH), cells.get(LENGTH));
        }
        cells.forEach((key, value) -> {
            if (key instanceof Entry || key instanceof Integer) {
                put(collection, key, value);
            }
        });
    }

    /** Whether an array, a Map, a Set or a weak one of those has this object as an item or a key. */
    public static boolean has(Object collection, Object member) {
        return switch (collection) {
            case JSMapObject map -> map.getMap().has(member);
            case JSSetObject set -> set.getMap().has(member);
            case JSWeakMapObject map -> map.getWeakHashMap().containsKey(member);
            case JSWeakSetObject set -> set.getWeakHashMap().containsKey(member);
            case JSArrayObject array -> cells(array).containsValue(member);
            default -> false;
        };
    }

    /** As {@code Object.is}, but 0 and -0 are the same. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        if (a instanceof Number x && b instanceof Number y && JSRuntime.isNumber(a) && JSRuntime.isNumber(b)) {
            return x.doubleValue() == y.doubleValue()
                    || (Double.isNaN(x.doubleValue()) && Double.isNaN(y.doubleValue()));
        }
        return a == b || (a != null && !isHolder(a) && a.equals(b));
    }

    /** A primitive as a Double, a Boolean or text; null for null, undefined and all that is no primitive. */
    public static @Nullable Object primitive(@Nullable Object value) {
        return switch (value) {
            case Boolean flag -> flag;
            case Double number when number != 0 -> number;
            case BigInt whole -> whole + "n";
            case Number number -> number.doubleValue() + 0.0;
            case TruffleString text -> text.toJavaStringUncached();
            case Symbol symbol -> symbol.toString();
            case null, default -> null;
        };
    }

    /** Of the actor that the value is, or is a component of; null for any other value. */
    public static @Nullable Integer handleOf(Object value) {
        return value instanceof JSObject object ? Properties.handleOf(object) : null;
    }

    /** The object of the actor whose {@code tick} or {@code collider} the value is, or else null. */
    public static @Nullable Object actorBehind(Object value) {
        return value instanceof JSObject object ? Properties.actorBehind(object) : null;
    }

    /** The key of the cell that {@code holder[index]} means. */
    public static Object keyOf(Object holder, Object index) {
        if (index instanceof Number number
                && isList(Properties.target(holder))
                && number.intValue() == number.doubleValue()) {
            return number.intValue();
        }
        return JSRuntime.isJSPrimitive(index) && !(index instanceof Symbol) ? JSRuntime.toJavaString(index) : index;
    }

    /** The key of the cell that {@code map.get(key)} or {@code set.has(key)} means; null for any other holder. */
    public static @Nullable Entry entryOf(Object holder, Object key) {
        return entriesOf(holder) == null ? null : new Entry(JSSet.normalize(key), holder instanceof JSSetObject);
    }

    private static void addVariables(Frame scope, Map<Object, Object> cells) {
        FrameDescriptor slots = scope.getFrameDescriptor();
        for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
            Object value = Variable.isUsers(slots.getSlotName(slot)) ? valueOf(scope, slot) : null;
            if (value != null) {
                cells.put(new Variable(slot, slots.getSlotName(slot).toString()), value);
            }
        }
    }

    static @Nullable Object valueOf(Frame scope, int slot) {
        return scope.getTag(slot) == FrameSlotKind.Illegal.tag ? null : scope.getValue(slot);
    }

    private static void addItems(JSObject list, Map<Object, Object> cells) {
        int length = lengthOf(list);
        cells.put(LENGTH, length);
        // By the items that are there, since an array with a huge index may have few.
        ScriptArray items = list instanceof JSTypedArrayObject typed ? typed.getArrayType() : JSObject.getArray(list);
        for (long index = items.firstElementIndex(list);
                index >= 0 && index < length;
                index = items.nextElementIndex(list, index)) {
            cells.put((int) index, Properties.item(list, index));
        }
    }

    private static Object nameOf(Object key) {
        return key instanceof String || key instanceof Integer ? Properties.key(key.toString()) : key;
    }

    private static boolean isList(@Nullable Object value) {
        return value instanceof JSArrayObject || value instanceof JSTypedArrayObject;
    }

    static int lengthOf(JSObject list) {
        return list instanceof JSTypedArrayObject typed
                ? typed.getLength()
                : (int) Math.min(JSArray.arrayGetLength(list), Integer.MAX_VALUE);
    }

    private static @Nullable JSHashMap entriesOf(@Nullable Object value) {
        return switch (value) {
            case JSMapObject map -> map.getMap();
            case JSSetObject set -> set.getMap();
            case null, default -> null;
        };
    }
}
