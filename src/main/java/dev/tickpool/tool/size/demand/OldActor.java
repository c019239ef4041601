package dev.tickpool.tool.size.demand;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * An actor that was never returned. A trace knows no position, and gives an id that is no number as the name.
 *
 * @param age in seconds
 * @param line of its spawn, in a trace
 */
public record OldActor(
        @Nullable Long id,
        @Nullable String name,
        long spawnTick,
        double age,
        @Nullable Double x,
        @Nullable Double y,
        @Nullable Double z,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Long line) {}
