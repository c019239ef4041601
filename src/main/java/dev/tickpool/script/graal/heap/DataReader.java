package dev.tickpool.script.graal.heap;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.graal.Properties;
import dev.tickpool.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a script's value as the JSON data that clients are shown, up to a depth and a number of values. */
public final class DataReader extends Walk {
    /** Text counts as one more value for each this many characters. */
    private static final int CHARACTERS_A_VALUE = 16;

    private static final String CUT = "[cut: the limit 'outputValues' was reached]";

    private final boolean privateFields;

    public DataReader(Members members, int maxDepth, int maxValues, boolean privateFields) {
        super(members, maxDepth);
        this.privateFields = privateFields;
        room = maxValues;
    }

    public @Nullable Object read(Object value) {
        return copy(value);
    }

    /** The own data properties of an actor or a component, which {@link #read} would give as a reference. */
    public Map<String, @Nullable Object> readState(Object part) {
        return part instanceof JSObject object ? membersOf(object) : Map.of();
    }

    public @Nullable Object readField(Object actor, String name) {
        return copy(Properties.own(actor, Properties.key(name)));
    }

    @Override
    @Nullable
    Object primitive(Object value) {
        return switch (value) {
            case Boolean flag -> flag;
            case BigInt whole -> fit(whole.toString());
            case Number number -> number(number.doubleValue());
            case TruffleString text -> fit(text.toJavaStringUncached());
            default -> null;
        };
    }

    @Override
    Object actor(Reference actor) {
        return new TreeMap<>(Map.of("id", actor.id(), "type", actor.type()));
    }

    @Override
    Object entries(JSHashMap map) {
        var entries = new LinkedHashMap<String, @Nullable Object>();
        for (JSHashMap.Cursor entry = map.getEntries(); room > 0 && entry.advance(); ) {
            entries.put(fit(spell(entry.getKey())), copy(entry.getValue()));
        }
        return entries;
    }

    @Override
    void put(Map<String, @Nullable Object> copy, Members.Member member, Object value) {
        boolean isData = value != Undefined.instance && !(value instanceof Symbol) && !JSRuntime.isCallable(value);
        if (room > 0 && isData && (member.isPublic() || (privateFields && member.isPrivate()))) {
            copy.put(fit(member.name()), copy(value));
        }
    }

    @Override
    @SuppressWarnings("unchecked") // A walk makes only such lists and maps.
    void cutShort(Object copy) {
        if (copy instanceof List<?>) {
            ((List<Object>) copy).add(CUT);
        } else {
            ((Map<String, Object>) copy).put("[cut]", CUT);
        }
    }

    private static Number number(double value) {
        return value == Math.rint(value) && Math.abs(value) <= 0x1p53 ? (Number) (long) value : (Number) value;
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
