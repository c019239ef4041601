package dev.tickpool.world.live;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.LogLine;
import java.util.List;

/** A script error, with what the request had logged by then. The rollback would lose those lines. */
public final class ScriptFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ScriptError error;
    private final transient List<LogLine> log;

    ScriptFailure(ScriptError error, List<LogLine> log) {
        super(error.getMessage(), error, false, false);
        this.error = error;
        this.log = log;
    }

    public ScriptError error() {
        return error;
    }

    public List<LogLine> log() {
        return log;
    }
}
