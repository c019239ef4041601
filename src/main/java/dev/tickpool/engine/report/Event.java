package dev.tickpool.engine.report;

import dev.tickpool.api.ReturnCause;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a world.
 *
 * @param sequence 1, 2, 3, … for the world's events; a gap shows that some were dropped
 * @param actor an id; 0 for a refusal or a log line
 * @param other the second id of a hit, else 0
 * @param otherType that of the second actor of a hit
 * @param x where a return happened, as {@code y}; else 0
 */
public record Event(
        long sequence,
        long tick,
        Kind kind,
        long actor,
        long other,
        @Nullable String type,
        @Nullable String otherType,
        @Nullable String pool,
        @Nullable ReturnCause cause,
        double x,
        double y,
        @Nullable String text) {

    /** What happened. */
    public enum Kind {
        SPAWN,
        RETURN,
        REFUSAL,
        HIT,
        LOG
    }
}
