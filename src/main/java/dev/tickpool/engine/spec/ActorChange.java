package dev.tickpool.engine.spec;

import dev.tickpool.api.TickGroup;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A client's change to an active actor. Null leaves a setting as it is.
 *
 * @param fields JSON data, for fields that the type declares
 * @param components changes to the tick functions of components, by name
 */
public record ActorChange(
        Motion motion,
        @Nullable Double lifeSpan,
        @Nullable Boolean collisionEnabled,
        Map<String, @Nullable Object> fields,
        TickChange tick,
        Map<String, TickChange> components) {

    /** A change to one tick function. */
    public record TickChange(
            @Nullable TickGroup group,
            @Nullable TickGroup endGroup,
            @Nullable Double interval,
            @Nullable Boolean enabled) {

        public static final TickChange NONE = new TickChange(null, null, null, null);
    }
}
