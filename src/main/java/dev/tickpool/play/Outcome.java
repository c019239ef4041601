package dev.tickpool.play;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.runner.Runaway;
import java.util.function.Supplier;

/** The result of work with worlds, or the fault in the user's scenario that ended it. */
public sealed interface Outcome<T> {
    record Done<T>(T value) implements Outcome<T> {}

    /** A script failed or passed a limit, or the world could not be built. */
    record Failed<T>(RuntimeException cause) implements Outcome<T> {
        public String error() {
            return String.valueOf(cause.getMessage());
        }
    }

    /** The result, or else the failure is thrown. */
    default T orThrow() {
        return switch (this) {
            case Done<T>(T value) -> value;
            case Failed<T>(RuntimeException cause) -> throw cause;
        };
    }

    static <T> Outcome<T> of(Supplier<T> work) {
        try {
            return new Done<>(work.get());
        } catch (ScriptError | Refusal | Runaway failure) {
            return new Failed<>(failure);
        }
    }
}
