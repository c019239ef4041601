package dev.tickpool.engine.spec;

/** A collider's form. Sizes are finite and not negative. */
public sealed interface Shape {
    record Sphere(double radius) implements Shape {}

    /** Axis-aligned, and centred on the actor. */
    record Box(double halfX, double halfY, double halfZ) implements Shape {}

    /** All points within {@code radius} of a segment that starts at the actor and runs along its angle. */
    record Capsule(double radius, double length) implements Shape {}
}
