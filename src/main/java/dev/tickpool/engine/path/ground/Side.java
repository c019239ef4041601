package dev.tickpool.engine.path.ground;

/**
 * One side of a convex obstacle, and all that is within a radius of it. Sides run anticlockwise, so the open ground is on
 * their right. A disc has one side of no length, and a capsule has two.
 */
public final class Side {
    private final Place from;
    private final Place to;
    private final double radius;
    private final double tolerance;
    private final double length;
    private final double alongX;
    private final double alongY;
    private final Area area;

    /** The last visit of the ground that met it. */
    long visit;

    /** A bare line, to measure along. */
    Side(Place from, Place to) {
        this(from, to, 0, 0);
    }

    Side(Place from, Place to, double radius, double tolerance) {
        this.tolerance = tolerance;
        this.from = from;
        this.to = to;
        this.radius = radius;
        length = from.distanceTo(to);
        alongX = length == 0 ? 1 : (to.x() - from.x()) / length;
        alongY = length == 0 ? 0 : (to.y() - from.y()) / length;
        area = Area.between(from.x(), from.y(), to.x(), to.y(), radius);
    }

    public Place from() {
        return from;
    }

    public Place to() {
        return to;
    }

    /** How far off a path runs. */
    public double radius() {
        return radius;
    }

    /** Anything nearer than this is blocked. It is a hair less than the radius. */
    public double limit() {
        return radius - tolerance;
    }

    /** Near it, a distance well under this is rounding. */
    public double tolerance() {
        return tolerance;
    }

    public double length() {
        return length;
    }

    public Area area() {
        return area;
    }

    /** How far along it the point is, from its start. */
    public double along(double x, double y) {
        return (x - from.x()) * alongX + (y - from.y()) * alongY;
    }

    /** How far to the right of its line the point is. */
    public double out(double x, double y) {
        return (x - from.x()) * alongY - (y - from.y()) * alongX;
    }

    /** The inverse of {@link #along} and {@link #out}. */
    public Place at(double along, double out) {
        return new Place(from.x() + along * alongX + out * alongY, from.y() + along * alongY - out * alongX);
    }

    public double distanceTo(double x, double y) {
        return Math.sqrt(squaredDistance(along(x, y), out(x, y)));
    }

    /** The nearest place that is just its radius away, for a point that is further. */
    public Place nearestOnRim(Place point) {
        Place nearest = at(Math.clamp(along(point.x(), point.y()), 0, length), 0);
        return new Side(nearest, point).at(radius, 0);
    }

    /** Whether a walk from a to b comes too near. */
    public boolean blocks(double ax, double ay, double bx, double by) {
        double limit = limit();
        double outA = out(ax, ay);
        double outB = out(bx, by);
        if ((outA >= limit && outB >= limit) || (outA <= -limit && outB <= -limit)) {
            return false;
        }
        double alongA = along(ax, ay);
        double alongB = along(bx, by);
        if ((alongA <= -limit && alongB <= -limit) || (alongA >= length + limit && alongB >= length + limit)) {
            return false;
        }
        if ((outA < 0) != (outB < 0)) {
            double crossing = alongA + (alongB - alongA) * outA / (outA - outB);
            if (crossing >= 0 && crossing <= length) {
                return true;
            }
        }
        // Two segments that do not cross are nearest at an end of one of them.
        // The rounding here grows with the length of the walk.
        limit -= 1e-15 * (Math.abs(alongB - alongA) + Math.abs(outB - outA));
        double least = limit * limit;
        return squaredDistance(alongA, outA) < least
                || squaredDistance(alongB, outB) < least
                || squaredDistanceFromOrigin(alongA, outA, alongB, outB) < least
                || squaredDistanceFromOrigin(alongA - length, outA, alongB - length, outB) < least;
    }

    private double squaredDistance(double along, double out) {
        double past = along < 0 ? along : along > length ? along - length : 0;
        return past * past + out * out;
    }

    private static double squaredDistanceFromOrigin(double ax, double ay, double bx, double by) {
        double dx = bx - ax;
        double dy = by - ay;
        double ahead = -(ax * dx + ay * dy);
        double squared = dx * dx + dy * dy;
        double share = ahead <= 0 ? 0 : ahead >= squared ? 1 : ahead / squared;
        double x = ax + share * dx;
        double y = ay + share * dy;
        return x * x + y * y;
    }
}
