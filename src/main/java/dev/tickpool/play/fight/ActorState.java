package dev.tickpool.play.fight;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One life at one moment.
 *
 * @param cause why it is being returned; null if it is not
 * @param fields for the actor and then each component, as {@link Fields} reads them; empty where they were not read
 */
public record ActorState(
        long id,
        ActorType type,
        @Nullable String name,
        double x,
        double y,
        double z,
        double vx,
        double vy,
        double vz,
        double angle,
        @Nullable ReturnCause cause,
        List<Map<String, @Nullable Object>> fields) {

    public static ActorState of(Actor actor) {
        return of(actor, null, List.of());
    }

    static ActorState of(Actor actor, @Nullable ReturnCause cause, List<Map<String, @Nullable Object>> fields) {
        return new ActorState(
                actor.id(),
                actor.type(),
                actor.name(),
                actor.x(),
                actor.y(),
                actor.z(),
                actor.vx(),
                actor.vy(),
                actor.vz(),
                actor.angle(),
                cause,
                fields);
    }

    public ActorState withFields(List<Map<String, @Nullable Object>> others) {
        return new ActorState(id, type, name, x, y, z, vx, vy, vz, angle, cause, others);
    }

    public boolean isPlacedAs(ActorState other) {
        return x == other.x && y == other.y && z == other.z;
    }

    /** Whether place, velocity and angle are all the same. */
    public boolean movesAs(ActorState other) {
        return isPlacedAs(other) && vx == other.vx && vy == other.vy && vz == other.vz && angle == other.angle;
    }
}
