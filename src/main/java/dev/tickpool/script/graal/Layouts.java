package dev.tickpool.script.graal;

import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.object.PropertyGetter;
import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one world's plain objects keep their members, so that a {@link DataReader} need not ask each for its keys. */
public final class Layouts {
    /** An object with more is most likely a table, whose shape no other object has. */
    private static final int MOST_KEYS = 64;

    record Member(String name, PropertyGetter value) {}

    private final ByShape<List<Member>> known = new ByShape<>(Layouts::survey);

    /** In the order of {@code Object.keys}. Null for an actor, a component, and all but small objects of data. */
    @Nullable
    List<Member> of(JSObject object) {
        return known.of(object);
    }

    private static @Nullable List<Member> survey(JSObject object) {
        Shape shape = object.getShape();
        if (shape.getDynamicType() != JSOrdinary.INSTANCE
                || shape.getPropertyCount() > MOST_KEYS
                || Properties.mayBeReference(shape)) {
            return null;
        }
        var members = new ArrayList<Member>();
        for (TruffleString name : JSObject.enumerableOwnNames(object)) {
            Property property = shape.getProperty(name);
            if (!JSProperty.isData(property) || JSProperty.isDataSpecial(property)) {
                return null;
            }
            members.add(new Member(name.toJavaStringUncached(), shape.makePropertyGetter(name)));
        }
        return members;
    }
}
