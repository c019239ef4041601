package dev.tickpool.script.graal;

import org.jspecify.annotations.Nullable;

/**
 * A Java object that the runtime can call. Each of its public methods becomes a JavaScript function, which comes back
 * to {@link #call} with its name. A plain switch gets there without the reflection and the generated classes of
 * GraalJS's own host access.
 */
public interface Calls {
    /**
     * Gives an int, a double, a Boolean, text, a script's value, a list of scripts' objects, or an object for the
     * runtime to hand back later.
     */
    @Nullable
    Object call(String name, Arguments in);
}
