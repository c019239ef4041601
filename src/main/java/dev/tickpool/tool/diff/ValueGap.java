package dev.tickpool.tool.diff;

import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where two values differ.
 *
 * @param path from the values to the place, as {@code .stats.hp} or {@code [2]}
 * @param finder takes either side's value, as it is at any moment, to what is in that place
 */
record ValueGap(String path, @Nullable Object old, @Nullable Object now, UnaryOperator<@Nullable Object> finder) {
    static ValueGap between(@Nullable Object old, @Nullable Object now) {
        return new ValueGap("", old, now, value -> value);
    }

    /** As it is seen from one level further out. */
    ValueGap under(String step, UnaryOperator<@Nullable Object> inwards) {
        return new ValueGap(step + path, old, now, value -> finder.apply(inwards.apply(value)));
    }

    ValueGap underKey(String key) {
        return under("." + key, object -> object instanceof Map<?, ?> members ? members.get(key) : null);
    }
}
