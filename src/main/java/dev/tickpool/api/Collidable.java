package dev.tickpool.api;

/** A {@link Poolable} that hears of its actor's contacts. */
public interface Collidable {
    void onHit(Actor actor, Actor other);

    default void onHitEnd(Actor actor, Actor other) {}
}
