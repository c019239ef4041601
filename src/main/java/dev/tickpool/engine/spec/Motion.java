package dev.tickpool.engine.spec;

import org.jspecify.annotations.Nullable;

/** The position, heading and steering that a spawn or a change gives. Null is "not given"; the rest is finite. */
public record Motion(
        @Nullable Double x,
        @Nullable Double y,
        @Nullable Double z,
        @Nullable Double vx,
        @Nullable Double vy,
        @Nullable Double vz,
        @Nullable Double angle,
        @Nullable Double speed,
        @Nullable Double acceleration,
        @Nullable Double maxSpeed,
        @Nullable Double turnRate) {

    public static final Motion NONE = new Motion(null, null, null, null, null, null, null, null, null, null, null);
}
