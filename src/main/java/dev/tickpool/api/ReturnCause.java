package dev.tickpool.api;

/** Why an actor went back to its pool. */
public enum ReturnCause {
    /** It was just created to fill the pool, and has had no life yet. */
    PREWARM,
    RELEASED,
    LIFE_SPAN,
    HIT,
    OUT_OF_BOUNDS,
    RECYCLED,
    /** The actor that it was attached to was returned. */
    PARENT_RETURNED
}
