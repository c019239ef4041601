package dev.tickpool.script.graal.boundary;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a call from the runtime. A reader that takes {@code what} is for a script's own value, and throws a
 * TypeError under that name. The others are for values that the runtime has made or checked.
 */
public final class Arguments {
    /** Finite in each coordinate. */
    public record Point(double x, double y, double z) {}

    private final Object[] frame;

    Arguments(Object[] frame) {
        this.frame = frame;
    }

    public int count() {
        return JSArguments.getUserArgumentCount(frame);
    }

    /** As the script has it. */
    public Object value(int index) {
        return index < count() ? JSArguments.getUserArgument(frame, index) : Undefined.instance;
    }

    public int whole(int index) {
        return value(index) instanceof Integer whole ? whole : (int) number(index);
    }

    public double number(int index) {
        return ((Number) value(index)).doubleValue();
    }

    public double number(int index, String what) {
        Object value = value(index);
        if (!JSRuntime.isNumber(value)) {
            throw TypeErrors.of(what, "a number", value);
        }
        return ((Number) value).doubleValue();
    }

    /** NaN for whatever is no number. */
    public double numberOrNaN(int index) {
        Object value = value(index);
        return JSRuntime.isNumber(value) ? ((Number) value).doubleValue() : Double.NaN;
    }

    /** As {@code +value} gives it, which may run a script's {@code valueOf}. */
    public double toNumber(int index) {
        return value(index) instanceof Double number ? number : JSRuntime.toDouble(value(index));
    }

    /** Reads four arguments: an object, and the x, y and z that the runtime has read from it. */
    public Point point(int index, String what) {
        if (!JSRuntime.isObject(value(index)) || JSRuntime.isCallable(value(index))) {
            throw TypeErrors.of(what, "a point, such as an actor or {x, y}", value(index));
        }
        return new Point(
                finite(index + 1, "the point's x"),
                finite(index + 2, "the point's y"),
                given(index + 3) ? finite(index + 3, "the point's z") : 0);
    }

    public boolean flag(int index, String what) {
        if (!(value(index) instanceof Boolean flag)) {
            throw TypeErrors.of(what, "true or false", value(index));
        }
        return flag;
    }

    public String text(int index) {
        return ((TruffleString) value(index)).toJavaStringUncached();
    }

    public String text(int index, String what) {
        if (!(value(index) instanceof TruffleString text)) {
            throw TypeErrors.of(what, "text", value(index));
        }
        return text.toJavaStringUncached();
    }

    /** Reads all arguments from this one on. */
    public List<String> texts(int first, String what) {
        return IntStream.range(first, count())
                .mapToObj(index -> text(index, what))
                .toList();
    }

    public Object function(int index, String what) {
        if (!JSRuntime.isCallable(value(index))) {
            throw TypeErrors.of(what, "a function", value(index));
        }
        return value(index);
    }

    /** An object that an earlier call gave to the runtime. */
    public <T> T object(int index, Class<T> type) {
        return type.cast(((ScriptValues.Opaque) value(index)).object());
    }

    public @Nullable Object valueOrNull(int index) {
        return value(index) == Null.instance ? null : value(index);
    }

    public @Nullable Double numberOrNull(int index, String what) {
        return value(index) == Undefined.instance ? null : number(index, what);
    }

    public @Nullable Boolean flagOrNull(int index, String what) {
        return value(index) == Undefined.instance ? null : flag(index, what);
    }

    public @Nullable String textOrNull(int index, String what) {
        return value(index) == Undefined.instance ? null : text(index, what);
    }

    /** For a value that may be null or undefined. */
    public boolean given(int index) {
        return !JSRuntime.isNullOrUndefined(value(index));
    }

    public double finite(int index, String what) {
        double number = numberOrNaN(index);
        if (!Double.isFinite(number)) {
            throw TypeErrors.of(what, "a finite number", value(index));
        }
        return number;
    }
}
