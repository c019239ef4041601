package dev.tickpool.api;

import java.util.List;

/** The shape of {@link World#shapeCast} and {@link World#overlap}. Its sizes must be finite and 0 or more. */
public sealed interface QueryShape {
    record Sphere(double radius) implements QueryShape {}

    /** Axis-aligned, and centred on its point. */
    record Box(double halfX, double halfY, double halfZ) implements QueryShape {}

    /** Centred on its point, and turned by the angle, which is in degrees. */
    record TurnedBox(double halfX, double halfY, double halfZ, double angle) implements QueryShape {}

    /** Flat and solid. Its corners count from its point, with their z ignored, and are turned about it by the angle. */
    record Polygon(List<Point> points, double angle) implements QueryShape {}

    /** It starts at its point, and runs along the angle, which is in degrees. */
    record Capsule(double radius, double length, double angle) implements QueryShape {}
}
