package dev.tickpool.engine.spec;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A collider's form. Sizes are finite and not negative. */
public sealed interface Shape {
    /** Whether it follows its actor's angle. */
    default boolean turns() {
        return !(this instanceof Sphere);
    }

    /** The furthest that it can reach from its actor along x or y, at any angle. */
    double reach();

    record Sphere(double radius) implements Shape {
        @Override
        public double reach() {
            return radius;
        }
    }

    /** Centred on the actor, and axis-aligned unless it turns. */
    record Box(double halfX, double halfY, double halfZ, boolean turns) implements Shape {
        public Box(double halfX, double halfY, double halfZ) {
            this(halfX, halfY, halfZ, false);
        }

        @Override
        public double reach() {
            return turns ? StrictMath.hypot(halfX, halfY) : Math.max(halfX, halfY);
        }
    }

    /** All points within {@code radius} of a segment that starts at the actor and runs along its angle. */
    record Capsule(double radius, double length) implements Shape {
        @Override
        public double reach() {
            return radius + length;
        }
    }

    /**
     * A flat, solid area that turns about the actor. {@link #of} makes one.
     *
     * @param reach how far the furthest point is from the actor
     * @param thickness that of the thinnest piece
     * @param centre a point well inside, which the actor's own position need not be
     */
    record Polygon(List<Corner> points, List<ConvexPiece> pieces, double reach, double thickness, Corner centre)
            implements Shape {
        public static final int MOST_POINTS = 256;

        /** Takes either winding, and a last point that repeats the first. Refuses an outline that meets itself. */
        public static Polygon of(List<Corner> given) {
            List<Corner> points = PolygonCheck.outline(given);
            List<ConvexPiece> pieces = PolygonCutter.cut(points);
            double reach = 0;
            for (Corner point : points) {
                reach = Math.max(reach, StrictMath.hypot(point.x(), point.y()));
            }
            Comparator<ConvexPiece> byThickness = Comparator.comparingDouble(ConvexPiece::thickness);
            return new Polygon(
                    points,
                    pieces,
                    reach,
                    Collections.min(pieces, byThickness).thickness(),
                    Collections.max(pieces, byThickness).centre());
        }

        /** As a scenario writes them. */
        public List<List<Double>> pairs() {
            return points.stream().map(point -> List.of(point.x(), point.y())).toList();
        }

        @Override
        public String toString() {
            return "Polygon" + pairs();
        }
    }
}
