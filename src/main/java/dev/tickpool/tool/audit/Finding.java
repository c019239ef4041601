package dev.tickpool.tool.audit;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.play.SourceLine;
import dev.tickpool.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Something that outlasts a life.
 *
 * @param type whose field it is; where no field is to blame, the type whose life it outlasts
 * @param field as a script would reset it ({@code trail}, {@code aim.locked}); null where none is to blame
 * @param path the very value inside that field ({@code trail[2].x}), or else the variable or static that has it
 * @param tick that of the use
 * @param actor the life that has the leftover, or whose code uses the ended life
 * @param at the use
 * @param writtenAt where a leftover was written
 * @param endedAt where an ended life was returned, if a script did it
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
        ScriptError.@Nullable Culprit actor,
        @Nullable SourceLine at,
        @Nullable SourceLine writtenAt,
        @Nullable SourceLine endedAt,
        @Nullable Object reused,
        @Nullable Object fresh,
        String message) {

    /** How it shows. */
    public enum Kind {
        /** A life reads what an earlier one left, and so does or holds something that a fresh object would not. */
        LEAKED_FIELD,
        /** The results differ, through state that is in no field. */
        HIDDEN_STATE,
        STALE_REFERENCE,
        DOUBLE_RETURN;

        @JsonValue
        public String word() {
            return Words.of(this);
        }

        /** For people. In reports a "leak" is only ever an actor that is not returned to its pool. */
        String title() {
            return switch (this) {
                case LEAKED_FIELD -> "leftover";
                case HIDDEN_STATE -> "hidden state";
                case STALE_REFERENCE -> "stale reference";
                case DOUBLE_RETURN -> "double return";
            };
        }
    }

    /** The same fault has the same subject in every tick and seed. */
    record Subject(Kind kind, String type, @Nullable String name) {}

    Subject subject() {
        if (field != null || kind == Kind.HIDDEN_STATE) {
            return new Subject(kind, type, field);
        }
        return new Subject(kind, type, path != null ? path : String.valueOf(at));
    }
}
