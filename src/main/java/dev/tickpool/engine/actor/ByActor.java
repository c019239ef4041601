package dev.tickpool.engine.actor;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one subject knows of each slot. It takes no room until something is put in it. */
public final class ByActor<T> {
    private @Nullable Object[] values = {};

    @SuppressWarnings("unchecked") // Only put() writes, and it takes a T.
    public @Nullable T get(Actor actor) {
        return actor.handle() < values.length ? (T) values[actor.handle()] : null;
    }

    public void put(Actor actor, T value) {
        if (actor.handle() >= values.length) {
            values = Arrays.copyOf(values, actor.handle() + actor.handle() / 2 + 16);
        }
        values[actor.handle()] = value;
    }

    public @Nullable T remove(Actor actor) {
        T value = get(actor);
        if (value != null) {
            values[actor.handle()] = null;
        }
        return value;
    }
}
