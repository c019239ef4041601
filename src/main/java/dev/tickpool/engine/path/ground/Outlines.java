package dev.tickpool.engine.path.ground;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.spec.ConvexPiece;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;

/** Turns a collider into the sides that a walker's centre must keep off. */
public final class Outlines {
    private static final Comparator<Place> LEFT_TO_RIGHT =
            Comparator.comparingDouble(Place::x).thenComparingDouble(Place::y);

    /**
     * Paths keep this share of the tolerance further off than they must, so that rounding never makes them graze. It is
     * under a half, so that a corridor just as wide as the walker is open.
     */
    private static final double MARGIN = 0.4;

    private Outlines() {}

    /** For an actor with a collider, as it stands now. */
    public static List<Side> of(Actor actor, Footprint walker) {
        return of(Objects.requireNonNull(actor.shape()), actor.x(), actor.y(), actor.angle(), walker);
    }

    public static List<Side> of(Shape shape, double x, double y, double angle, Footprint walker) {
        double cos = shape.turns() ? Degrees.cos(angle) : 1;
        double sin = shape.turns() ? Degrees.sin(angle) : 0;
        // Half the gap that walls take for a touch, so that what paths allow, walls do too.
        double tolerance = 5e-10 + 5e-15 * (Place.length(x, y) + shape.reach());
        // Every side needs some radius, so the corners of a box are rounded by less than walls can tell.
        double rounding = walker.isDisc() ? 0 : 3 * tolerance;
        double radius = roundness(shape) + walker.radius() + rounding + MARGIN * tolerance;
        List<Corner> spread = corners(Math.max(0, walker.halfX() - rounding), Math.max(0, walker.halfY() - rounding));
        var sides = new ArrayList<Side>();
        for (List<Corner> core : cores(shape)) {
            var points = new TreeSet<>(LEFT_TO_RIGHT);
            for (Corner corner : core) {
                for (Corner by : spread) {
                    points.add(new Place(
                            x + corner.x() * cos - corner.y() * sin + by.x(),
                            y + corner.x() * sin + corner.y() * cos + by.y()));
                }
            }
            List<Place> hull = hull(points);
            for (int i = 0; i < hull.size(); i++) {
                sides.add(new Side(hull.get(i), hull.get((i + 1) % hull.size()), radius, tolerance));
            }
        }
        return sides;
    }

    /** Every shape is some convex cores, grown by its {@link #roundness}. */
    private static List<List<Corner>> cores(Shape shape) {
        return switch (shape) {
            case Shape.Sphere _ -> List.of(corners(0, 0));
            case Shape.Box box -> List.of(corners(box.halfX(), box.halfY()));
            case Shape.Capsule capsule -> List.of(List.of(new Corner(0, 0), new Corner(capsule.length(), 0)));
            case Shape.Polygon polygon ->
                polygon.pieces().stream().map(ConvexPiece::corners).toList();
        };
    }

    private static double roundness(Shape shape) {
        return switch (shape) {
            case Shape.Sphere sphere -> sphere.radius();
            case Shape.Capsule capsule -> capsule.radius();
            case Shape.Box _, Shape.Polygon _ -> 0;
        };
    }

    private static List<Corner> corners(double halfX, double halfY) {
        return halfX == 0 && halfY == 0
                ? List.of(new Corner(0, 0))
                : List.of(
                        new Corner(-halfX, -halfY),
                        new Corner(halfX, -halfY),
                        new Corner(halfX, halfY),
                        new Corner(-halfX, halfY));
    }

    /** The convex hull, anticlockwise: its lower half, then its upper. */
    private static List<Place> hull(SortedSet<Place> points) {
        if (points.size() < 3) {
            return List.copyOf(points);
        }
        List<Place> hull = halfHull(points);
        hull.addAll(halfHull(points.reversed()));
        return hull;
    }

    private static List<Place> halfHull(Iterable<Place> points) {
        var half = new ArrayList<Place>();
        for (Place point : points) {
            while (half.size() > 1 && !turnsLeft(half.get(half.size() - 2), half.getLast(), point)) {
                half.removeLast();
            }
            half.add(point);
        }
        half.removeLast();
        return half;
    }

    private static boolean turnsLeft(Place a, Place b, Place c) {
        return (b.x() - a.x()) * (c.y() - a.y()) > (b.y() - a.y()) * (c.x() - a.x());
    }
}
