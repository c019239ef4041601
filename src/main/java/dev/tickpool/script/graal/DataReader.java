package dev.tickpool.script.graal;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies one of a script's values into Java data, up to a depth and a number of values. It runs no script code. */
public final class DataReader {
    /** Text counts as one more value for each this many characters. */
    private static final int CHARACTERS_A_VALUE = 16;

    private static final String CUT = "[cut: the limit 'outputValues' was reached]";

    private final Layouts layouts;
    private final int maxDepth;
    private final List<JSObject> path = new ArrayList<>();
    private long room;

    public DataReader(Layouts layouts, int maxDepth, int maxValues) {
        this.layouts = layouts;
        this.maxDepth = maxDepth;
        room = maxValues;
    }

    public @Nullable Object read(Object value) {
        room--;
        return switch (value) {
            case Boolean flag -> flag;
            case BigInt whole -> fit(whole.toString());
            case Number number -> number(number.doubleValue());
            case TruffleString text -> fit(text.toJavaStringUncached());
            case JSObject object when !JSRuntime.isCallable(object) -> readObject(object);
            default -> null;
        };
    }

    /** The own data properties of an actor or a component, which {@link #read} would give as a reference. */
    public Map<String, @Nullable Object> readState(Object part) {
        if (!(part instanceof JSObject object)) {
            return Map.of();
        }
        path.add(object);
        return members(object, null);
    }

    public @Nullable Object readField(Object actor, String name) {
        return read(Properties.own(actor, Properties.key(name)));
    }

    private @Nullable Object readObject(JSObject object) {
        List<Layouts.Member> layout = layouts.of(object);
        Reference actor = layout == null ? Properties.referenceOf(object) : null;
        if (actor != null) {
            return new TreeMap<>(Map.of("id", actor.id(), "type", actor.type()));
        }
        if (path.contains(object)) {
            return "[circular]";
        }
        if (path.size() >= maxDepth) {
            return "[too deep]";
        }
        path.add(object);
        Object data = switch (object) {
            case JSArrayObject array -> items(array, JSArray.arrayGetLength(array));
            case JSTypedArrayObject array -> items(array, array.getLength());
            case JSSetObject set -> keys(set.getMap());
            case JSMapObject map -> entries(map.getMap());
            case JSDateObject date -> number(date.getTimeMillis());
            default -> members(object, layout);
        };
        path.removeLast();
        return data;
    }

    private Map<String, @Nullable Object> members(JSObject object, @Nullable List<Layouts.Member> layout) {
        var members = new LinkedHashMap<String, @Nullable Object>();
        if (layout != null) {
            for (Layouts.Member member : layout) {
                putData(members, member.name(), member.value().get(object));
            }
        } else {
            for (TruffleString name : JSObject.enumerableOwnNames(object)) {
                putData(members, name.toJavaStringUncached(), Properties.own(object, name));
            }
        }
        return marked(members);
    }

    private void putData(Map<String, @Nullable Object> members, String name, Object value) {
        if (room > 0 && value != Undefined.instance && !(value instanceof Symbol) && !JSRuntime.isCallable(value)) {
            members.put(fit(name), read(value));
        }
    }

    private Map<String, @Nullable Object> entries(JSHashMap map) {
        var entries = new LinkedHashMap<String, @Nullable Object>();
        for (JSHashMap.Cursor entry = map.getEntries(); room > 0 && entry.advance(); ) {
            entries.put(fit(spell(entry.getKey())), read(entry.getValue()));
        }
        return marked(entries);
    }

    private List<@Nullable Object> items(JSObject array, long length) {
        var items = new ArrayList<@Nullable Object>();
        for (long index = 0; index < length && room > 0; index++) {
            items.add(read(Properties.item(array, index)));
        }
        return marked(items);
    }

    private List<@Nullable Object> keys(JSHashMap set) {
        var items = new ArrayList<@Nullable Object>();
        for (JSHashMap.Cursor entry = set.getEntries(); room > 0 && entry.advance(); ) {
            items.add(read(entry.getKey()));
        }
        return marked(items);
    }

    private Map<String, @Nullable Object> marked(Map<String, @Nullable Object> members) {
        if (room <= 0) {
            members.put("[cut]", CUT);
        }
        return members;
    }

    private List<@Nullable Object> marked(List<@Nullable Object> items) {
        if (room <= 0) {
            items.add(CUT);
        }
        return items;
    }

    private @Nullable Object number(double value) {
        if (value == Math.rint(value) && Math.abs(value) <= 0x1p53) {
            return (long) value;
        }
        return value;
    }

    private String fit(String text) {
        String kept = Words.cut(text, Math.clamp(room * CHARACTERS_A_VALUE, CHARACTERS_A_VALUE, Integer.MAX_VALUE));
        room -= kept.length() / CHARACTERS_A_VALUE;
        return kept;
    }

    /** A Map's key as text. */
    private static String spell(Object key) {
        if (key instanceof JSObject object) {
            Reference actor = Properties.referenceOf(object);
            return actor == null ? "[object]" : actor.type() + "#" + actor.id();
        }
        boolean printable = JSRuntime.isJSPrimitive(key) && !(key instanceof Symbol);
        return printable ? JSRuntime.toJavaString(key) : "[object]";
    }
}
