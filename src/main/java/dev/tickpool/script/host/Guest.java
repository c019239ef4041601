package dev.tickpool.script.host;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.timer.Coroutine;

/** The way back into scripts, for the host calls that need one. */
public interface Guest {
    /** Notes that the slot now has an object. */
    void objectMade(int handle);

    void fire(Object task);

    /** Gives what {@link Coroutine#resume} gives. */
    double resume(Object generator);

    void tell(Object listener, Actor actor, ReturnCause cause);

    /** Where a script's function or class is written. */
    ScriptError.Place placeOf(Object function);
}
