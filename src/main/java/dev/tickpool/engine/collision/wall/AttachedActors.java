package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import java.util.Collection;

/** The actors that are attached to others, and so take a new path when a wall gives their parent one. */
public interface AttachedActors {
    /** The types of the parents that this type's actors have been attached to. */
    Collection<ActorType> parentsOf(ActorType type);

    /** Whether the second is attached to the first, directly or not. */
    boolean carries(Actor actor, Actor child);

    /** Plans the children's next move anew, since walls have given some parents of this type new paths. */
    void follow(ActorType type);
}
