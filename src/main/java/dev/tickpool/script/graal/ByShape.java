package dev.tickpool.script.graal;

import com.oracle.truffle.api.object.Shape;
import com.oracle.truffle.js.runtime.objects.JSObject;
import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what holds for all objects of one shape, which is to say with the same keys in the same order. */
public final class ByShape<T> {
    private static final int SHAPES_KEPT = 256;

    private final Function<JSObject, @Nullable T> survey;
    private final IdentityHashMap<Shape, @Nullable T> known = new IdentityHashMap<>();

    /** @param survey is given the first object of each shape */
    public ByShape(Function<JSObject, @Nullable T> survey) {
        this.survey = survey;
    }

    public @Nullable T of(JSObject object) {
        Shape shape = object.getShape();
        T found = known.get(shape);
        if (found == null && !known.containsKey(shape)) {
            if (known.size() == SHAPES_KEPT) {
                known.clear();
            }
            found = survey.apply(object);
            known.put(shape, found);
        }
        return found;
    }
}
