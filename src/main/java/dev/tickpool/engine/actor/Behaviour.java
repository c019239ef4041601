package dev.tickpool.engine.actor;

import dev.tickpool.api.ReturnCause;

/**
 * The code of one part of a type, for all of that type's actors: a script class, a bean or a pattern. The engine holds
 * the actor around each call.
 */
public interface Behaviour {
    /** Makes the actor's object, in place of any that it had. */
    default void create(Actor actor) {}

    default void beginPlay(Actor actor) {}

    /** The spawn is only good until this returns. */
    default void spawn(Actor actor, Spawn spawn) {}

    /** Ticks each actor of the run, in order. */
    default void tick(Lineup run) {}

    default void hit(Actor actor, Actor other, Impact impact) {}

    default void hitEnd(Actor actor, Actor other) {}

    default void returned(Actor actor, ReturnCause cause) {}

    default void destroy(Actor actor) {}
}
