package dev.tickpool.tool.size.demand;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickpool.play.SourceLine;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lives of one play that should have ended, and never did.
 *
 * @param lastTick the play's
 * @param usualLife the seconds within which the pool's other lives ended; null if none did
 * @param neededWithout the peak, had each lasted only as long as those did on average
 * @param sources the one with the most first
 */
public record Leak(
        int count,
        long lastTick,
        @Nullable Double usualLife,
        int neededWithout,
        List<Source> sources,
        List<OldActor> oldest) {

    /**
     * A place that spawned some of them.
     *
     * @param where null if that is not known
     */
    public record Source(@Nullable String where, int count) {
        private static final Pattern FILE_AND_LINE = Pattern.compile("(.+?):([0-9]{1,9})(?::[0-9]+)?");

        /** Null unless {@code where} names a line, as {@code gun.js:12} does. */
        @JsonProperty(access = JsonProperty.Access.READ_ONLY)
        public @Nullable SourceLine at() {
            var parts = FILE_AND_LINE.matcher(where == null ? "" : where);
            return parts.matches() ? new SourceLine(parts.group(1), Integer.parseInt(parts.group(2))) : null;
        }
    }
}
