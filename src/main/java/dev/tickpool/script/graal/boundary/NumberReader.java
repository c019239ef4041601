package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.PropertyGetter;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import dev.tickpool.script.graal.ByShape;
import dev.tickpool.script.graal.Properties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads object literals such as {@code {x: 1, angle: 90}} into an array. Objects with the same keys have the same shape,
 * so the keys are looked at once, where a script would have to ask each object for every key that it might have.
 */
public final class NumberReader {
    /** Where the objects of one shape keep their prototype and each of their values, and where those values go. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Layout(PropertyGetter prototype, PropertyGetter[] values, int[] indices) {}

    private final List<TruffleString> keys;
    private final List<TruffleString> ignored;
    private final JSDynamicObject objectPrototype = JSRealm.get(null).getObjectPrototype();
    private final ByShape<Layout> layouts = new ByShape<>(object -> survey(object.getShape()));
    private @Nullable Shape harmlessPrototype;

    /**
     * The thread must have entered the context whose objects are to be read.
     *
     * @param ignored other keys that an object may have, with any value
     */
    public NumberReader(List<String> keys, List<String> ignored) {
        this.keys = keys.stream().map(Properties::key).toList();
        this.ignored = ignored.stream().map(Properties::key).toList();
    }

    /**
     * Puts each key's value at that key's index, and NaN where the object has none. It runs no script code.
     *
     * @return false if this is anything but a literal of finite numbers under known keys; the array is then of no use
     */
    public boolean read(Object value, double[] into) {
        if (!(value instanceof JSObject object)) {
            return false;
        }
        Layout layout = layouts.of(object);
        if (layout == null || layout.prototype.get(object) != objectPrototype || !inheritsNoKey()) {
            return false;
        }
        Arrays.fill(into, Double.NaN);
        for (int i = 0; i < layout.values.length; i++) {
            Object member = layout.values[i].get(object);
            if (member instanceof Double number && Double.isFinite(number)) {
                into[layout.indices[i]] = number;
            } else if (member instanceof Integer number) {
                into[layout.indices[i]] = number;
            } else {
                return false;
            }
        }
        return true;
    }

    private @Nullable Layout survey(Shape shape) {
        PropertyGetter prototype = shape.makePropertyGetter(JSObject.HIDDEN_PROTO);
        var properties = new ArrayList<Property>();
        for (Property property : shape.getPropertyList()) {
            if (!ignored.contains(property.getKey())) {
                properties.add(property);
            }
        }
        if (shape.getDynamicType() != JSOrdinary.INSTANCE || prototype == null || properties.size() > keys.size()) {
            return null;
        }
        var layout = new Layout(prototype, new PropertyGetter[properties.size()], new int[properties.size()]);
        for (int i = 0; i < properties.size(); i++) {
            Property property = properties.get(i);
            layout.values[i] = shape.makePropertyGetter(property.getKey());
            layout.indices[i] = keys.indexOf(property.getKey());
            if (layout.indices[i] < 0 || !JSProperty.isData(property) || !JSProperty.isEnumerable(property)) {
                return null;
            }
        }
        return layout;
    }

    /** A script may have added one of the keys to {@code Object.prototype}. */
    private boolean inheritsNoKey() {
        Shape shape = objectPrototype.getShape();
        if (shape != harmlessPrototype && keys.stream().noneMatch(shape::hasProperty)) {
            harmlessPrototype = shape;
        }
        return shape == harmlessPrototype;
    }
}
