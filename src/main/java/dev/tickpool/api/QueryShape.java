package dev.tickpool.api;

/** The shape of {@link World#shapeCast} and {@link World#overlap}. Its sizes must be finite and 0 or more. */
public sealed interface QueryShape {
    record Sphere(double radius) implements QueryShape {}

    /** Axis-aligned, and centred on its point. */
    record Box(double halfX, double halfY, double halfZ) implements QueryShape {}

    /** It starts at its point, and runs along the angle, which is in degrees. */
    record Capsule(double radius, double length, double angle) implements QueryShape {}
}
