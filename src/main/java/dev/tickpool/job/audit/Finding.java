package dev.tickpool.job.audit;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.engine.spec.Words;
import org.jspecify.annotations.Nullable;

/**
 * Something that outlasts a life.
 *
 * @param field as a script would reset it ({@code trail}, {@code aim.locked}); null where none is to blame
 * @param path the very value inside that field ({@code trail[2].x})
 * @param tick the first in which it shows
 * @param reused the value with reused script objects, as JSON data
 * @param fresh the value with fresh ones
 */
public record Finding(
        Kind kind,
        String type,
        @Nullable String field,
        @Nullable String path,
        long tick,
        long seed,
        @Nullable Object reused,
        @Nullable Object fresh,
        String message) {

    /** How it shows. */
    public enum Kind {
        /** A field starts a life with a value from an earlier one. */
        LEAKED_FIELD,
        /** The results differ, through state that cannot be read. */
        HIDDEN_STATE,
        STALE_REFERENCE,
        DOUBLE_RETURN;

        @JsonValue
        public String word() {
            return Words.of(this);
        }
    }

    /** The same fault has the same subject in every tick and seed. */
    record Subject(Kind kind, String type, @Nullable String field) {}

    Subject subject() {
        return new Subject(kind, type, field);
    }
}
