package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * How an actor is to walk.
 *
 * @param within it has arrived once it is this near, with nothing in between
 * @param follow whether the walk goes on after that
 * @param face whether the actor turns the way it goes
 */
public record Gait(double speed, double within, boolean follow, boolean face) {
    /** Null takes the default, which for the speed is that of the actor's type. */
    public static Gait of(
            Actor actor,
            @Nullable Double speed,
            @Nullable Double within,
            @Nullable Boolean follow,
            @Nullable Boolean face) {
        if (speed == null && !(actor.type().spec().speed() > 0)) {
            throw Refusal.invalid("navigate needs a speed, such as { speed: 100 }, since the type "
                    + actor.type().name() + " has none");
        }
        if (speed != null && !(speed > 0 && Double.isFinite(speed))) {
            throw Refusal.invalid("navigate's speed must be a finite number above 0, but is " + Words.number(speed));
        }
        if (within != null && !(within >= 0)) {
            throw Refusal.invalid("navigate's within must be 0 or more, but is " + Words.number(within));
        }
        return new Gait(
                speed == null ? actor.type().spec().speed() : speed,
                within == null ? 0 : within,
                follow != null && follow,
                face == null || face);
    }
}
