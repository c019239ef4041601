package dev.tickpool.tool.audit.life;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.script.graal.CallStack.Call;
import org.jspecify.annotations.Nullable;

/** One life. It holds no script object, so that an ended life's object is collected once scripts let go of it. */
public final class WatchedLife {
    /** The site is null unless a script's call ended it. */
    public record End(
            long tick, ReturnCause cause, @Nullable Call site) {}

    private final Actor slot;
    private final ScriptError.Culprit who;
    private final boolean isFirst;
    private @Nullable End end;
    private boolean succeeded;

    /** @param earlier the slot's life before this one, if it has had any */
    WatchedLife(Actor slot, @Nullable WatchedLife earlier) {
        this.slot = slot;
        who = slot.culprit();
        isFirst = earlier == null;
        if (earlier != null) {
            earlier.succeeded = true;
        }
    }

    public Actor slot() {
        return slot;
    }

    public ScriptError.Culprit who() {
        return who;
    }

    public long id() {
        return who.id();
    }

    public String type() {
        return who.type();
    }

    /** Whether its slot has had no life before. */
    public boolean isFirst() {
        return isFirst;
    }

    /** Whether its slot has gone on to another life. */
    public boolean succeeded() {
        return succeeded;
    }

    /** Null while it lasts. */
    public @Nullable End end() {
        return end;
    }

    public void endWith(End how) {
        end = how;
    }

    public boolean endedBefore(long tick) {
        return end != null && end.tick() < tick;
    }

    /** As a finding shows it where it is a value. */
    public String label() {
        return type() + " #" + id() + (end == null ? "" : " (returned)");
    }
}
