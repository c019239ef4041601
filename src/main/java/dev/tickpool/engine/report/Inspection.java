package dev.tickpool.engine.report;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that can be seen of one active actor, for an audit.
 *
 * @param values every leaf of its own data, by path: {@code hp}, {@code trail[2].x}, {@code trail.length},
 *     {@code seen.get(3)}, {@code seen.size}; a component's start with its name, as {@code aim.locked}. A leaf is
 *     JSON data or a {@link Reference}. Fields that the type keeps are left out.
 */
public record Inspection(
        long id,
        String type,
        long spawnTick,
        double x,
        double y,
        double z,
        double vx,
        double vy,
        double vz,
        double angle,
        Map<String, @Nullable Object> values) {

    /** A value that is an actor, or one of its components. */
    public record Reference(long id, String type, boolean active) {}
}
