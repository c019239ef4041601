package dev.tickpool.engine.error;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** User code failed or passed a limit. The world is left half-way through, and is of no further use. */
public final class ScriptError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Where it happened, as far as that is known.
     *
     * @param line from 1; 0 if unknown
     * @param column from 1; 0 if unknown
     * @param stack the script's own frames, innermost first
     */
    public record Place(@Nullable String script, int line, int column, List<String> stack) implements Serializable {
        public static final Place UNKNOWN = new Place(null, 0, 0, List.of());
    }

    /**
     * The actor whose code was running.
     *
     * @param id 0 while it is being created
     */
    public record Culprit(long id, @Nullable String name, String type) implements Serializable {
        @Override
        public String toString() {
            return type + (id == 0 ? "" : " #" + id) + (name == null ? "" : " '" + name + "'");
        }
    }

    private final String reason;
    private final Place place;
    private final long tick;
    private final @Nullable Culprit actor;
    private final boolean outOfBudget;
    private List<LogLine> log = List.of();

    public ScriptError(String reason, Place place, long tick, @Nullable Culprit actor, boolean outOfBudget) {
        super(describe(reason, place, tick, actor), null, false, false);
        this.reason = reason;
        this.place = place;
        this.tick = tick;
        this.actor = actor;
        this.outOfBudget = outOfBudget;
    }

    private static String describe(String reason, Place place, long tick, @Nullable Culprit actor) {
        String position =
                place.line() == 0 ? "" : ":" + place.line() + (place.column() == 0 ? "" : ":" + place.column());
        String where = place.script() == null ? "" : place.script() + position + ": ";
        return where + reason + " (tick " + tick + (actor == null ? "" : ", actor " + actor) + ")";
    }

    /** The cause alone; the message adds the place, the tick and the actor. */
    public String reason() {
        return reason;
    }

    public Place place() {
        return place;
    }

    public long tick() {
        return tick;
    }

    public @Nullable Culprit actor() {
        return actor;
    }

    /** What the failed command had logged. Those lines are lost with the world, and are often the best clue. */
    public List<LogLine> log() {
        return log;
    }

    public ScriptError withLog(List<LogLine> lines) {
        var logged = new ScriptError(reason, place, tick, actor, outOfBudget);
        logged.log = List.copyOf(lines);
        return logged;
    }

    /** Whether time or memory ran out, so that the same run need not fail again. */
    public boolean outOfBudget() {
        return outOfBudget;
    }
}
