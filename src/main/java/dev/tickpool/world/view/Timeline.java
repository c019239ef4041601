package dev.tickpool.world.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one life, up to a tick.
 *
 * @param cut whether there were more marks or fields than are kept
 */
public record Timeline(long actor, long tick, List<Mark> marks, boolean cut) {
    /**
     * One thing that happened.
     *
     * @param kind spawn, hit, return or field
     * @param field for a change, the path of the field, such as {@code brain.mode}
     * @param value the type that was spawned, the other actor of a hit, the cause of a return, or the field's new text or
     *     boolean, which is null if it now holds anything else
     */
    @JsonInclude(Include.NON_NULL)
    public record Mark(
            long tick,
            String kind,
            @Nullable String field,
            @Nullable Object value) {}
}
