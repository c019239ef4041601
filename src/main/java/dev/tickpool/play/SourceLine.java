package dev.tickpool.play;

import dev.tickpool.engine.error.ScriptError;
import org.jspecify.annotations.Nullable;

/** A line of one of the user's scripts, as a report names it. */
public record SourceLine(String script, int line) {
    /** Null for a place that is in no script, or whose line is not known. */
    public static @Nullable SourceLine of(ScriptError.Place place) {
        return place.script() == null || place.line() == 0 ? null : new SourceLine(place.script(), place.line());
    }

    @Override
    public String toString() {
        return script + ":" + line;
    }
}
