package dev.tickpool.api;

/**
 * How {@link World#navigate} walks an actor.
 *
 * @param speed in units a second
 * @param within it has arrived once it is this near, with nothing in between
 * @param follow whether it goes on after that, until it is cancelled
 * @param face whether the actor turns the way it goes
 */
public record WalkOptions(double speed, double within, boolean follow, boolean face) {
    /** All the way, once, facing forward. */
    public static WalkOptions atSpeed(double speed) {
        return new WalkOptions(speed, 0, false, true);
    }
}
