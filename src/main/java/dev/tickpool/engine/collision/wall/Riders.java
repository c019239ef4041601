package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import java.util.Collection;

/** The actors that are attached to others, and so take a new path when a wall gives their parent one. */
public interface Riders {
    /** The types to whose actors some of this type's have been attached. */
    Collection<ActorType> parentsOf(ActorType type);

    /** Whether the second is attached to the first, directly or not. */
    boolean carries(Actor actor, Actor rider);

    /** Plans their next move anew, since some of this type have new paths. */
    void follow(ActorType type);
}
