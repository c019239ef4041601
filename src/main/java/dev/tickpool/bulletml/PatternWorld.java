package dev.tickpool.bulletml;

import org.jspecify.annotations.Nullable;

/** All that a {@link PatternPlayer} needs of the world around its actor. */
interface PatternWorld {
    /** The direction from the actor to its target. */
    double aim();

    /** At least 0 and below 1. */
    double random();

    /**
     * Fires a bullet from where the actor is.
     *
     * @param actions the bullet's own, to be run from the next frame on
     */
    void fire(Course course, @Nullable PatternPlayer actions);

    void vanish();
}
