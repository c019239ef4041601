package dev.tickpool.engine.path.ground;

import java.util.function.Consumer;

/**
 * Where rims cross. A side's rim is the circle round its start and the line along its right, which between them hold
 * the whole edge of the open ground. Some crossings lie on parts that are not on that edge: callers test each.
 */
public final class Rims {
    private Rims() {}

    /** Where a circle crosses the rim of a side, taken at the given distance from it. */
    public static void crossCircle(Place centre, double radius, Side side, double distance, Consumer<Place> found) {
        crossCircles(centre, radius, side.from(), distance, found);
        crossLine(centre, radius, side, distance, found);
    }

    /** Each pair of sides is to be given both ways round. */
    static void cross(Side one, Side other, Consumer<Place> found) {
        crossCircle(one.from(), one.radius(), other, other.radius(), found);
        Place start = one.at(0, one.radius());
        Place end = one.at(one.length(), one.radius());
        double before = other.out(start.x(), start.y()) - other.radius();
        double after = other.out(end.x(), end.y()) - other.radius();
        if (before > 0 && after <= 0) {
            found.accept(one.at(one.length() * before / (before - after), one.radius()));
        }
    }

    private static void crossLine(Place centre, double radius, Side side, double distance, Consumer<Place> found) {
        double gap = side.out(centre.x(), centre.y()) - distance;
        if (Math.abs(gap) <= radius) {
            double along = side.along(centre.x(), centre.y());
            double half = Math.sqrt(radius * radius - gap * gap);
            found.accept(side.at(along - half, distance));
            found.accept(side.at(along + half, distance));
        }
    }

    private static void crossCircles(
            Place centre, double radius, Place other, double otherRadius, Consumer<Place> found) {
        double apart = centre.distanceTo(other);
        if (apart == 0 || apart > radius + otherRadius || apart < Math.abs(radius - otherRadius)) {
            return;
        }
        var between = new Side(centre, other);
        double along = (apart * apart + radius * radius - otherRadius * otherRadius) / (2 * apart);
        double half = Math.sqrt(Math.max(0, radius * radius - along * along));
        found.accept(between.at(along, half));
        found.accept(between.at(along, -half));
    }
}
