package dev.tickpool.engine.record;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;

/**
 * Is told of a world's events as they happen, on the world's thread. It may read the world, but must not change it, so
 * that an observed run is the same run.
 */
public interface Observer {

    /** The actor has its id, place and velocity. Its fields are not yet reset, and its hooks have not run. */
    default void spawned(Actor actor) {}

    /** The spawn's hooks are over, and have not ended the life. */
    default void began(Actor actor) {}

    /** The life has ended, and its hooks have not yet run. */
    default void returned(Actor actor, ReturnCause cause) {}

    /** The returned actor's hooks are over and nothing holds it, so its pool no longer counts it as active. */
    default void freed(Actor actor) {}

    default void hit(Actor low, Actor high) {}

    /** A tick is over. Tick 0 is over once the scenario's actors have been spawned. */
    default void tickEnded() {}
}
