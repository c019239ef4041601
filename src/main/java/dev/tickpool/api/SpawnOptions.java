package dev.tickpool.api;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a spawn may say, such as {@code SpawnOptions.at(0, 100).angle(-90).speed(300)}. Each call gives a new value. */
public final class SpawnOptions {
    /** The type's defaults, at the origin. */
    public static final SpawnOptions NONE = new SpawnOptions(Map.of());

    private final Map<String, Object> options;

    private SpawnOptions(Map<String, Object> options) {
        this.options = options;
    }

    public static SpawnOptions at(double x, double y) {
        return NONE.with("x", x).with("y", y);
    }

    public static SpawnOptions at(double x, double y, double z) {
        return at(x, y).with("z", z);
    }

    public SpawnOptions name(String name) {
        return with("name", name);
    }

    public SpawnOptions angle(double degrees) {
        return with("angle", degrees);
    }

    /** Along the angle. Give this or a velocity, not both. */
    public SpawnOptions speed(double speed) {
        return with("speed", speed);
    }

    public SpawnOptions velocity(double vx, double vy, double vz) {
        return with("vx", vx).with("vy", vy).with("vz", vz);
    }

    public SpawnOptions lifeSpan(double seconds) {
        return with("lifeSpan", seconds);
    }

    /** Of a sphere or a capsule, in place of the type's. */
    public SpawnOptions radius(double radius) {
        return withSize("radius", radius);
    }

    /** Of a capsule, in place of the type's. */
    public SpawnOptions length(double length) {
        return withSize("length", length);
    }

    /** Of a box, in place of the type's. */
    public SpawnOptions halfExtents(double x, double y, double z) {
        return withSize("halfExtents", List.of(x, y, z));
    }

    /** Of a polygon, in place of the type's. Their z is ignored. */
    public SpawnOptions points(List<Point> points) {
        return withSize(
                "points",
                points.stream().map(point -> List.of(point.x(), point.y())).toList());
    }

    /** Values for fields that the type declares. */
    public SpawnOptions fields(Map<String, ?> fields) {
        return with("fields", Collections.unmodifiableMap(new LinkedHashMap<>(fields)));
    }

    /** Handed to {@code onSpawnFromPool}. */
    public SpawnOptions args(Map<String, ?> args) {
        return with("args", Collections.unmodifiableMap(new LinkedHashMap<>(args)));
    }

    /** The options that were given, under the keys that a scenario has for them. */
    public Map<String, Object> toMap() {
        return options;
    }

    private SpawnOptions withSize(String key, Object value) {
        var sizes = new HashMap<Object, Object>(options.get("collider") instanceof Map<?, ?> given ? given : Map.of());
        sizes.put(key, value);
        return with("collider", Map.copyOf(sizes));
    }

    private SpawnOptions with(String key, Object value) {
        var more = new HashMap<>(options);
        more.put(key, value);
        return new SpawnOptions(Map.copyOf(more));
    }
}
