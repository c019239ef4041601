package dev.tickpool.engine.actor;

import dev.tickpool.api.ReturnCause;

/** Ends lives, for the subjects that decide when one is over. */
@FunctionalInterface
public interface Returns {
    /** Returns an active actor. */
    void end(Actor actor, ReturnCause cause);
}
