package dev.tickpool.job.size;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.engine.spec.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reason not to take a pool's {@code needed} at face value.
 *
 * @param oldest for a leak, the first of the actors still active at the end
 */
public record SizeFinding(Kind kind, long seed, String message, List<OldActor> oldest) {
    /** What is amiss. */
    public enum Kind {
        PROBABLE_LEAK,
        DEPENDS_ON_REUSE;

        @JsonValue
        public String word() {
            return Words.of(this);
        }
    }

    /** An actor that was never returned, with its age in seconds. */
    public record OldActor(long id, @Nullable String name, long spawnTick, double age, double x, double y, double z) {}
}
