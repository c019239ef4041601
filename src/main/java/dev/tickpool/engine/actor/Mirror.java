package dev.tickpool.engine.actor;

import org.jspecify.annotations.Nullable;

/** The objects through which scripts see actors. They also hold the actors' declared fields. */
public interface Mirror {
    /** The type's columns have moved, or have come to be watched. */
    void columnsChanged(ActorType type);

    /** Sets the declared fields for a life that has just begun, before its hooks. */
    void resetFields(Actor actor, Spawn spawn);

    /** Parts the actor's object from its slot. It keeps its last values, and its calls go to {@code ghost}. */
    void detach(Actor actor, Actor ghost);

    /** Copies the type's kept fields from the object last detached from this slot onto its new one. */
    void carryKeptFields(Actor actor);

    /** A declared field, as JSON data. */
    @Nullable
    Object field(Actor actor, String name);

    void setField(Actor actor, String name, @Nullable Object value);

    /** The spawn's {@code args} as JSON data, whoever gave them. */
    @Nullable
    Object args(Spawn spawn);
}
