package dev.tickpool.debug;

import dev.tickpool.play.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * Where a debugged run first stops. Until then it passes over breakpoints.
 *
 * @param line null for the tick's first statement
 * @param actor the id of the life to wait for, where others of its type run that line too
 */
public record BreakAt(
        long tick, @Nullable SourceLine line, @Nullable Long actor) {}
