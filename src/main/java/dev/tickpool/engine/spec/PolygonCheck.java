package dev.tickpool.engine.spec;

import static dev.tickpool.engine.spec.Corner.turn;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import java.util.List;

/** Refuses points that are not the outline of one solid area. */
final class PolygonCheck {
    private static final double FURTHEST = 1e12;

    private PolygonCheck() {}

    /** Gives the points without a last one that only repeats the first. */
    static List<Corner> outline(List<Corner> given) {
        boolean closed = given.size() > 1 && given.getFirst().equals(given.getLast());
        List<Corner> points = closed ? given.subList(0, given.size() - 1) : given;
        int count = points.size();
        if (count < 3 || count > Shape.Polygon.MOST_POINTS) {
            throw Refusal.invalid(
                    "a polygon needs from 3 to " + Shape.Polygon.MOST_POINTS + " points, but has " + count);
        }
        for (int i = 0; i < count; i++) {
            Corner point = points.get(i);
            if (!(Math.abs(point.x()) <= FURTHEST && Math.abs(point.y()) <= FURTHEST)) {
                throw Refusal.invalid(
                        "a polygon's coordinates must be from -1e12 to 1e12, but it has " + name(points, i));
            }
            if (points.indexOf(point) < i) {
                throw Refusal.invalid("a polygon cannot pass through a point twice, but " + name(points, i)
                        + " repeats points[" + points.indexOf(point) + "]");
            }
        }
        if (points.stream().allMatch(point -> turn(points.get(0), points.get(1), point) == 0)) {
            throw Refusal.invalid("a polygon needs an area, but all of its points are in one line");
        }
        refuseCrossings(points);
        return List.copyOf(points);
    }

    private static void refuseCrossings(List<Corner> points) {
        int count = points.size();
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                if (meet(points.get(i), points.get(i + 1), points.get(j), points.get((j + 1) % count))) {
                    throw Refusal.invalid("a polygon cannot cross or touch itself, but the side from " + name(points, i)
                            + " meets the side from " + name(points, j));
                }
            }
        }
    }

    /** Whether the sides ab and cd have more in common than an end. */
    private static boolean meet(Corner a, Corner b, Corner c, Corner d) {
        return liesOn(a, b, c)
                || liesOn(a, b, d)
                || liesOn(c, d, a)
                || liesOn(c, d, b)
                || (!b.equals(c)
                        && !a.equals(d)
                        && turn(a, b, c) * turn(a, b, d) < 0
                        && turn(c, d, a) * turn(c, d, b) < 0);
    }

    private static boolean liesOn(Corner from, Corner to, Corner point) {
        return isBetween(point.x(), from.x(), to.x())
                && isBetween(point.y(), from.y(), to.y())
                && !point.equals(from)
                && !point.equals(to)
                && turn(from, to, point) == 0;
    }

    private static boolean isBetween(double value, double one, double other) {
        return value >= Math.min(one, other) && value <= Math.max(one, other);
    }

    private static String name(List<Corner> points, int index) {
        Corner point = points.get(index);
        return "points[" + index + "] (" + Words.number(point.x()) + ", " + Words.number(point.y()) + ")";
    }
}
