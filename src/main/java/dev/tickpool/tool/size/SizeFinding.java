package dev.tickpool.tool.size;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.play.SourceLine;
import dev.tickpool.text.Words;
import dev.tickpool.tool.size.demand.Leak;
import dev.tickpool.tool.size.demand.OldActor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reason not to take a pool's {@code needed} at face value. All from {@code at} on are a leak's.
 *
 * @param tick one in which it can be seen
 * @param count of the lives that leaked in that seed, or of the rows of a trace that are at fault
 * @param at the line that spawned most of them
 * @param neededWithout by any seed, were the leak mended
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SizeFinding(
        Kind kind,
        long seed,
        long tick,
        String message,
        @Nullable Long count,
        @Nullable SourceLine at,
        @Nullable Integer neededWithout,
        List<Leak.Source> sources,
        List<OldActor> oldest) {

    /** What is amiss. The last three are found in traces. */
    public enum Kind {
        PROBABLE_LEAK,
        DEPENDS_ON_REUSE,
        DOUBLE_RETURN,
        UNKNOWN_RETURN,
        DOUBLE_SPAWN;

        @JsonValue
        public String word() {
            return Words.of(this);
        }
    }

    public static SizeFinding of(Kind kind, long seed, long tick, String message, @Nullable Long count) {
        return new SizeFinding(kind, seed, tick, message, count, null, null, List.of(), List.of());
    }
}
