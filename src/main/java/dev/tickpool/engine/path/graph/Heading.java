package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Place;

/**
 * A direction, as a unit vector. Directions are ordered by their bearing, which like an angle grows anticlockwise from
 * +x, but by 1 for each quarter turn and unevenly in between, so that it takes no trigonometry.
 */
public record Heading(double x, double y) {
    /** The heading that has the point dx, dy ahead and this far to its left, or as nearly as can be. */
    public static Heading passing(double dx, double dy, double offset) {
        double squared = dx * dx + dy * dy;
        double ahead = squared - offset * offset;
        double left = ahead > 0 ? offset : Math.copySign(Math.sqrt(squared), offset);
        double along = ahead > 0 ? Math.sqrt(ahead) : 0;
        return new Heading((along * dx + left * dy) / squared, (along * dy - left * dx) / squared);
    }

    static Heading atAngle(double radians) {
        return new Heading(StrictMath.cos(radians), StrictMath.sin(radians));
    }

    /** For a bearing from 0 to 4. */
    static Heading atBearing(double bearing) {
        double x = bearing < 2 ? 1 - bearing : bearing - 3;
        double y = bearing < 2 ? 1 - Math.abs(x) : Math.abs(x) - 1;
        double length = Place.length(x, y);
        return new Heading(x / length, y / length);
    }

    /** From 0 to 4. */
    static double bearing(double x, double y) {
        double share = x / (Math.abs(x) + Math.abs(y));
        return y >= 0 ? 1 - share : 3 + share;
    }

    double bearing() {
        return bearing(x, y);
    }

    /** The bearing, give or take whole turns, that is nearest to another. */
    static double near(double bearing, double other) {
        return bearing - 4 * Math.rint((bearing - other) / 4);
    }

    /** How far ahead a point dx, dy is. */
    public double ahead(double dx, double dy) {
        return x * dx + y * dy;
    }

    /** How far to the left a point dx, dy is. */
    public double leftOf(double dx, double dy) {
        return x * dy - y * dx;
    }

    public Heading reversed() {
        return new Heading(-x, -y);
    }

    public Heading turned(double radians) {
        Heading by = atAngle(radians);
        return new Heading(x * by.x - y * by.y, x * by.y + y * by.x);
    }
}
