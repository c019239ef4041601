package dev.tickpool.runner;

import dev.tickpool.engine.error.ScriptError;

/** A world brought down a runner that it had to itself. Given the same commands, it would do so again. */
public final class Runaway extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final transient Position at;

    Runaway(String reason, Position at) {
        super(reason + " (" + at + ")", null, false, false);
        this.reason = reason;
        this.at = at;
    }

    /** The message without its tick, which depends on when the heap was last looked at. */
    public String withoutTick() {
        return reason + (at.seed() == null ? "" : " (seed " + at.seed() + ")");
    }

    /** As the failure of a script whose line is not known. Its tick is the last that the runner told of. */
    public ScriptError error() {
        return new ScriptError(reason, ScriptError.Place.UNKNOWN, at.tick(), null, true);
    }
}
