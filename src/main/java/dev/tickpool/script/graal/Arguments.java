package dev.tickpool.script.graal;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSArguments;
import com.oracle.truffle.js.runtime.objects.Null;
import org.jspecify.annotations.Nullable;

/** The arguments of a call from the runtime, which has checked their types. */
public final class Arguments {
    private final Object[] frame;

    Arguments(Object[] frame) {
        this.frame = frame;
    }

    /** As the script has it. */
    public Object value(int index) {
        return JSArguments.getUserArgument(frame, index);
    }

    public int whole(int index) {
        return value(index) instanceof Integer whole ? whole : (int) number(index);
    }

    public double number(int index) {
        return value(index) instanceof Double number ? number : ((Number) value(index)).doubleValue();
    }

    public boolean flag(int index) {
        return (Boolean) value(index);
    }

    public String text(int index) {
        return ((TruffleString) value(index)).toJavaStringUncached();
    }

    /** An object that an earlier call gave to the runtime. */
    public <T> T object(int index, Class<T> type) {
        return type.cast(((Values.Opaque) value(index)).object());
    }

    public @Nullable Object valueOrNull(int index) {
        return value(index) == Null.instance ? null : value(index);
    }

    public @Nullable Double numberOrNull(int index) {
        return valueOrNull(index) == null ? null : number(index);
    }

    public @Nullable Boolean flagOrNull(int index) {
        return (Boolean) valueOrNull(index);
    }

    public @Nullable String textOrNull(int index) {
        return valueOrNull(index) == null ? null : text(index);
    }
}
