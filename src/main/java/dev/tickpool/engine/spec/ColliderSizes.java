package dev.tickpool.engine.spec;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * New sizes for a collider. Null leaves one as it is.
 *
 * @param halfExtents x, y and z
 */
public record ColliderSizes(
        @Nullable Double radius,
        @Nullable Double length,
        @Nullable List<Double> halfExtents,
        Shape.@Nullable Polygon points) {

    public ColliderSizes(@Nullable Double radius, @Nullable Double length, @Nullable List<Double> halfExtents) {
        this(radius, length, halfExtents, null);
    }

    /** Refuses a size that the shape does not have. */
    public Shape applyTo(Shape shape) {
        return switch (shape) {
            case Shape.Sphere sphere -> {
                refuse(length, "sphere", "length");
                refuse(halfExtents, "sphere", "halfExtents");
                refuse(points, "sphere", "points");
                yield new Shape.Sphere(size(radius, sphere.radius()));
            }
            case Shape.Capsule capsule -> {
                refuse(halfExtents, "capsule", "halfExtents");
                refuse(points, "capsule", "points");
                yield new Shape.Capsule(size(radius, capsule.radius()), size(length, capsule.length()));
            }
            case Shape.Box box -> {
                refuse(radius, "box", "radius");
                refuse(length, "box", "length");
                refuse(points, "box", "points");
                yield halfExtents == null
                        ? box
                        : new Shape.Box(
                                size(halfExtents.get(0), 0),
                                size(halfExtents.get(1), 0),
                                size(halfExtents.get(2), 0),
                                box.turns());
            }
            case Shape.Polygon polygon -> {
                refuse(radius, "polygon", "radius");
                refuse(length, "polygon", "length");
                refuse(halfExtents, "polygon", "halfExtents");
                yield points == null ? polygon : points;
            }
        };
    }

    private static void refuse(@Nullable Object given, String shape, String size) {
        if (given != null) {
            throw Refusal.invalid("this collider is a " + shape + ", which has no " + size);
        }
    }

    private static double size(@Nullable Double given, double otherwise) {
        if (given != null && !(given >= 0 && Double.isFinite(given))) {
            throw Refusal.invalid("a collider's size must be finite and 0 or more, but is " + Words.number(given));
        }
        return given == null ? otherwise : given;
    }
}
