package dev.tickpool.server;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickpool.world.view.Frame;
import dev.tickpool.world.view.Timing;
import org.jspecify.annotations.Nullable;

/**
 * A frame as a client gets it.
 *
 * @param revision changes whenever past ticks may have
 */
public record FrameAnswer(
        @JsonUnwrapped Frame frame,
        String revision,
        @JsonUnwrapped @Nullable Timing timing) {}
