package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Null;
import dev.tickpool.script.graal.Properties;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shows JSON data to scripts as deeply frozen objects and arrays. An array's item is made when it is first read, so a
 * world pays only for the rows of a table that it uses.
 *
 * <p>The arrays are GraalJS's own lazy ones. Unlike a Proxy or getters, they are ordinary arrays both to scripts and to
 * the Java code that reads scripts' values.
 */
public final class FrozenData {
    private static final int READ_ONLY = JSAttributes.notConfigurableEnumerableNotWritable();

    private final JSRealm realm = JSRealm.get(null);
    /** The rows of a table have the same few keys. */
    private final Map<String, TruffleString> keys = new HashMap<>();

    private FrozenData() {}

    /** The data must not change afterwards. The thread must have entered the context that the value is for. */
    public static Object of(@Nullable Object data) {
        return new FrozenData().value(data);
    }

    private Object value(@Nullable Object data) {
        return switch (data) {
            case null -> Null.instance;
            case Boolean flag -> flag;
            case Number number -> number(number.doubleValue());
            case List<?> items ->
                frozen(JSArray.createLazyArray(realm.getContext(), realm, new LazyItems(items), items.size()));
            case Map<?, ?> members -> object(members);
            default -> Strings.fromJavaString(data.toString());
        };
    }

    /** As in the rest of a scenario's data, NaN is null, and -0 is 0 (which adding 0 makes it). */
    private static Object number(double value) {
        return Double.isNaN(value) ? Null.instance : JSRuntime.doubleToNarrowestNumber(value + 0.0);
    }

    private JSObject object(Map<?, ?> members) {
        JSObject object = JSOrdinary.create(realm.getContext(), realm);
        members.forEach((name, member) -> {
            TruffleString key = keys.computeIfAbsent(String.valueOf(name), Properties::key);
            JSObjectUtil.defineDataProperty(realm.getContext(), object, key, value(member), READ_ONLY);
        });
        return frozen(object);
    }

    private static JSObject frozen(JSObject object) {
        object.setIntegrityLevel(/* freeze= */ true, /* doThrow= */ true);
        return object;
    }

    /** Keeps each item that it has made, so that {@code rows[0] === rows[0]}. */
    private final class LazyItems extends AbstractList<Object> {
        /** Items are kept in pages, so that reading one row takes no room for all the others. */
        private static final int PAGE_SIZE = 1024;

        private final List<?> data;
        private final @Nullable Object[][] pages;

        LazyItems(List<?> data) {
            this.data = data;
            pages = new Object[Math.ceilDiv(data.size(), PAGE_SIZE)][];
        }

        @Override
        public Object get(int index) {
            @Nullable Object[] page = pages[index / PAGE_SIZE];
            if (page == null) {
                page = new Object[Math.min(PAGE_SIZE, data.size())];
                pages[index / PAGE_SIZE] = page;
            }
            Object item = page[index % PAGE_SIZE];
            if (item == null) {
                item = value(data.get(index));
                page[index % PAGE_SIZE] = item;
            }
            return item;
        }

        @Override
        public int size() {
            return data.size();
        }
    }
}
