package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.interop.TruffleObject;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.SafeInteger;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Null;
import dev.tickpool.script.graal.Properties;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Java's values as scripts take them. */
final class ScriptValues {
    /** A Java object that the runtime only keeps and hands back. To a script it has no members. */
    record Opaque(Object object) implements TruffleObject {}

    private ScriptValues() {}

    static Object toScript(@Nullable Object value) {
        if (value instanceof Integer
                || value instanceof Double
                || value instanceof Boolean
                || value instanceof JSDynamicObject
                || value instanceof TruffleString
                || value instanceof SafeInteger
                || value instanceof BigInt
                || value instanceof Symbol) {
            return value;
        }
        if (value instanceof String text) {
            return Strings.fromJavaString(text);
        }

        if (value instanceof List<?> objects) {
            JSRealm realm = JSRealm.get(null);
            return JSArray.createZeroBasedJSObjectArray(
                    realm.getContext(), realm, objects.toArray(new JSDynamicObject[objects.size()]));
        }
        if (value instanceof String[] texts) {
            JSRealm realm = JSRealm.get(null);
            Object[] items = Arrays.stream(texts).map(Strings::fromJavaString).toArray();
            return JSArray.createZeroBasedObjectArray(realm.getContext(), realm, items);
        }
        if (value instanceof Map<?, ?> members) {
            JSRealm realm = JSRealm.get(null);
            JSObject object = JSOrdinary.create(realm.getContext(), realm);
            members.forEach((name, member) -> JSObject.set(object, Properties.key(name.toString()), toScript(member)));
            return object;
        }
        return value == null ? Null.instance : new Opaque(value);
    }
}
