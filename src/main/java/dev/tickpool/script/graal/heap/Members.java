package dev.tickpool.script.graal.heap;

import static java.util.Objects.requireNonNull;

import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.PropertyGetter;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.builtins.JSModuleNamespaceObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.graal.ByShape;
import dev.tickpool.script.graal.Properties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The data that a script has put on an object: no accessors, and nothing that the runtime hides there. An instance
 * remembers each shape that it meets, so it belongs to one world.
 */
public final class Members {
    private static final DynamicObjectLibrary OBJECTS = DynamicObjectLibrary.getUncached();

    /**
     * One property.
     *
     * @param key GraalJS's own: text, a symbol or a private name
     * @param getter a quicker way to the value, for objects of the shape that it was made for
     */
    record Member(Object key, String name, @Nullable PropertyGetter getter) {
        /** Whether {@code Object.keys} lists it. */
        boolean isPublic() {
            return key instanceof TruffleString;
        }

        /** Whether it is a class's {@code #field}. */
        boolean isPrivate() {
            return key instanceof HiddenKey;
        }

        Object valueIn(JSObject object) {
            if (getter != null) {
                return getter.get(object);
            }
            return key instanceof TruffleString text && !isDescribedByShape(object)
                    ? Properties.own(object, text)
                    : OBJECTS.getOrDefault(object, key, Undefined.instance);
        }
    }

    /**
     * What all objects of one shape have in common.
     *
     * @param members null for a dictionary, which has its own
     * @param getters those that {@link #own} has needed, with null for a key that is no data property
     */
    private record Layout(
            boolean mayBeActor, @Nullable List<Member> members, Map<TruffleString, @Nullable PropertyGetter> getters) {}

    private final ByShape<Layout> layouts = new ByShape<>(object -> new Layout(
            Properties.mayBeReference(object.getShape()),
            isDescribedByShape(object) ? list(object, true) : null,
            new IdentityHashMap<>(8)));

    List<Member> of(JSObject object) {
        List<Member> known = requireNonNull(layouts.of(object)).members();
        return known != null ? known : once(object);
    }

    /** The actor that the object is, or is a component of; null for any other object. */
    @Nullable
    Reference actorOf(JSObject object) {
        return requireNonNull(layouts.of(object)).mayBeActor() ? Properties.referenceOf(object, this::own) : null;
    }

    /** As {@link Properties#own}. Many actors hold another in a field, so this is worth remembering. */
    private Object own(Object holder, TruffleString key) {
        if (!(holder instanceof JSObject object)) {
            return Undefined.instance;
        }
        Map<TruffleString, @Nullable PropertyGetter> getters =
                requireNonNull(layouts.of(object)).getters();
        if (!getters.containsKey(key)) {
            Property property = object.getShape().getProperty(key);
            getters.put(
                    key,
                    property != null && JSProperty.isData(property)
                            ? object.getShape().makePropertyGetter(key)
                            : null);
        }
        PropertyGetter getter = getters.get(key);
        return getter == null ? Undefined.instance : getter.get(object);
    }

    /** As {@link #of}, for a caller that has no world to remember shapes in. */
    static List<Member> once(JSObject object) {
        if (isDescribedByShape(object)) {
            return list(object, false);
        }
        return JSObject.enumerableOwnNames(object).stream()
                .map(key -> new Member(key, key.toJavaStringUncached(), null))
                .toList();
    }

    /** Null if the object has no such member. */
    static @Nullable Object valueOf(JSObject object, Object key) {
        if (key instanceof TruffleString text && !isDescribedByShape(object)) {
            return JSObject.hasOwnProperty(object, text) ? Properties.own(object, text) : null;
        }
        Property property = OBJECTS.getProperty(object, key);
        return property != null && isScripts(property) ? OBJECTS.getOrDefault(object, key, null) : null;
    }

    /** GraalJS keeps the members of a large table, and of a module's namespace, elsewhere. */
    static boolean isDescribedByShape(JSObject object) {
        return !JSDictionary.isJSDictionaryObject(object) && !(object instanceof JSModuleNamespaceObject);
    }

    /** As in {@code Object.keys}, whole numbers come first and in order, and the rest as they were added. */
    private static List<Member> list(JSObject object, boolean withGetters) {
        var members = new ArrayList<Member>();
        for (Property property : object.getShape().getPropertyListInternal(true)) {
            Object key = property.getKey();
            if (isScripts(property)) {
                String name = key instanceof HiddenKey ? distinct(key.toString(), members) : key.toString();
                members.add(
                        new Member(key, name, withGetters ? object.getShape().makePropertyGetter(key) : null));
            }
        }
        members.sort(Comparator.comparingLong(Members::indexOf));
        return members;
    }

    /** The whole number that the member's name spells, or else a number above any such. */
    private static long indexOf(Member member) {
        boolean numeric =
                !member.name().isEmpty() && Character.isDigit(member.name().charAt(0));
        long index = numeric ? JSRuntime.propertyKeyToArrayIndex(member.key()) : -1;
        return index < 0 ? Long.MAX_VALUE : index;
    }

    /** What the runtime keeps on an object is not enumerable, and GraalJS's own hidden keys have no {@code #}. */
    private static boolean isScripts(Property property) {
        return property.getKey() instanceof HiddenKey hidden
                ? hidden.getName().startsWith("#")
                : JSProperty.isEnumerable(property)
                        && JSProperty.isData(property)
                        && !JSProperty.isDataSpecial(property);
    }

    /** A class and its parent may each have a private field of one name. */
    private static String distinct(String name, List<Member> earlier) {
        return earlier.stream().anyMatch(member -> member.name().equals(name)) ? distinct(name + "'", earlier) : name;
    }
}
