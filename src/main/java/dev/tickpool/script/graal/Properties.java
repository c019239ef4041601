package dev.tickpool.script.graal;

import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.tickpool.engine.report.Reference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Own data properties of scripts' objects, among them those that the runtime hides on actors and components. */
public final class Properties {
    private static final TruffleString TICK = key("$tick");
    private static final TruffleString ACTOR = key("$actor");
    private static final TruffleString TABLE = key("$table");
    private static final TruffleString ROW = key("$row");
    private static final TruffleString HANDLE = key("$handle");
    private static final TruffleString LIFE = key("life");
    private static final TruffleString TYPE = key("type");
    private static final TruffleString NAME = key("name");

    private Properties() {}

    public static TruffleString key(String name) {
        return Strings.fromJavaString(name);
    }

    /** The object behind any proxies, which can be read without running their traps. Any other value is itself. */
    public static Object target(Object value) {
        Object object = value;
        while (object instanceof JSProxyObject proxy) {
            object = proxy.getProxyTarget();
        }
        return object;
    }

    /** Undefined for a getter, as for a property that is not there. */
    public static Object own(Object holder, TruffleString key) {
        PropertyDescriptor property =
                target(holder) instanceof JSObject object ? JSObject.getOwnProperty(object, key) : null;
        return property != null && property.isDataDescriptor() ? property.getValue() : Undefined.instance;
    }

    /** Undefined for a hole or a getter. */
    public static Object item(JSObject list, long index) {
        if (list instanceof JSArrayObject array && JSArray.isJSFastArray(array)) {
            ScriptArray items = array.getArrayType();
            return items.hasElement(array, index) ? items.getElement(array, index) : Undefined.instance;
        }
        // A typed array can have no getter, so GraalJS's own quick way is safe there.
        return list instanceof JSTypedArrayObject ? JSObject.get(list, index) : own(list, key(Long.toString(index)));
    }

    /** False if {@link #referenceOf} is null for all objects of this shape. */
    public static boolean mayBeReference(Shape shape) {
        return shape.hasProperty(TICK) || shape.hasProperty(ROW);
    }

    public static @Nullable Integer handleOf(JSObject object) {
        return own(actorOf(object, Properties::own), HANDLE) instanceof Number handle ? handle.intValue() : null;
    }

    /** Of an actor's {@code tick} or {@code collider}; null for any other object. */
    public static @Nullable Object actorBehind(JSObject object) {
        return object.getShape().hasProperty(ACTOR) ? own(object, ACTOR) : null;
    }

    private static JSObject actorOf(JSObject object, BiFunction<Object, TruffleString, Object> own) {
        return own.apply(own.apply(object, TICK), ACTOR) instanceof JSObject owner ? owner : object;
    }

    /** The actor that the object is, or is a component of; null for any other object. */
    public static @Nullable Reference referenceOf(JSObject object) {
        return mayBeReference(object.getShape()) ? referenceOf(object, Properties::own) : null;
    }

    /** The same, for a caller who has a quicker way to do what {@link #own} does. */
    public static @Nullable Reference referenceOf(JSObject object, BiFunction<Object, TruffleString, Object> own) {
        Object actor = actorOf(object, own);
        Object table = own.apply(actor, TABLE);
        if (own.apply(actor, ROW) instanceof Number row
                && target(own.apply(table, LIFE)) instanceof JSObject lives
                && item(lives, row.intValue()) instanceof Number life) {
            String type = own.apply(own.apply(table, TYPE), NAME).toString();
            return new Reference(Math.abs(life.longValue()), type, life.longValue() > 0);
        }
        return null;
    }
}
