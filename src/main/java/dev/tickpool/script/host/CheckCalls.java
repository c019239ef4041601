package dev.tickpool.script.host;

import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import dev.tickpool.script.graal.TypeErrors;

/** Gives the runtime's own checks the same words as the host's. */
final class CheckCalls implements Calls {
    public String describe(Object value) {
        return TypeErrors.describe(value);
    }

    public RuntimeException refuse(String what, String wanted, Object value) {
        return TypeErrors.of(what, wanted, value);
    }

    /** It throws unless the arguments are a point, and its x, y and z. */
    public Object checkPoint(Arguments in, String what) {
        return in.point(0, what);
    }

    @Override
    public Object call(String name, Arguments in) {
        return switch (name) {
            case "describe" -> describe(in.value(0));
            case "refuse" -> throw refuse(in.text(0), in.text(1), in.value(2));
            case "checkPoint" -> checkPoint(in, in.text(4));
            default -> throw new IllegalArgumentException(name);
        };
    }
}
