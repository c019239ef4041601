package dev.tickpool.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The behaviour of a pooled actor, written in Java. A type's {@code bean:} names a prototype bean that implements this,
 * and each slot of its pools gets an instance, which is used again for every life in that slot. So reset in
 * {@link #onSpawnFromPool} whatever must not reach the next life. Add {@link Tickable} or {@link Collidable} for more
 * hooks. Hooks run on the world's thread, and must depend on nothing but the world if it is to be deterministic.
 */
public interface Poolable {
    /** The slot was created. Its id is 0, and it may not touch the world yet. */
    default void onBeginPlay(Actor actor) {}

    /** A life begins. {@code args} is the spawn's, as maps, lists, numbers, text and booleans. */
    void onSpawnFromPool(Actor actor, Map<String, @Nullable Object> args);

    /** A life has ended, or with {@link ReturnCause#PREWARM} the slot was made to fill its pool. */
    void onReturnToPool(Actor actor, ReturnCause cause);

    /** Follows each return of a type that is not poolable. */
    default void onDestroy(Actor actor) {}
}
