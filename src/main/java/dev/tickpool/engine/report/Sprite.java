package dev.tickpool.engine.report;

import dev.tickpool.engine.spec.Shape;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to draw an active actor.
 *
 * @param shape its collider as it is now, if it has one
 */
public record Sprite(
        long id,
        String type,
        double x,
        double y,
        double angle,
        @Nullable Shape shape) {}
