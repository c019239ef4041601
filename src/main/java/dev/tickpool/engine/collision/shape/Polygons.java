package dev.tickpool.engine.collision.shape;

import static dev.tickpool.engine.collision.shape.SweptPair.MISS;
import static dev.tickpool.engine.collision.shape.TurningSweep.TOUCHING;

import java.util.ArrayList;
import java.util.Comparator;

/**
 * Pairs with a polygon or a turning box in them. Each convex piece of one is swept against each of the other by Newton's
 * method, as {@link Capsules} are.
 */
final class Polygons implements Geometry {
    private static final int MOST_STEPS = 64;

    /** A sharp pair's normal is taken from this far before its touch, where no seam between pieces is the nearest side. */
    private static final double STEP_BACK = 1e-6;

    /** The times between which two pieces touch. */
    private record Span(double from, double to) {}

    private final CoreGap cores = new CoreGap();
    private final TurningSweep turning = new TurningSweep(this::distance);

    // Out of b, seen from above, for the nearest two pieces.
    private double normalX;
    private double normalY;

    @Override
    public boolean touch(Hull a, Hull b, double x, double y, double z) {
        double radii = a.radius + b.radius;
        return withHeight(level(a, b, x, y, radii + 2 * TOUCHING), height(a, b, z)) - radii <= TOUCHING;
    }

    @Override
    public double firstTouch(Hull a, Hull b) {
        if (a.turn != 0 || b.turn != 0) {
            return turning.firstTouch(a, b);
        }
        double first = MISS;
        for (int i = 0; i < a.pieces(); i++) {
            for (int j = 0; j < b.pieces(); j++) {
                double time = mayMeet(a, i, b, j) ? approach(a, i, b, j, 1) : MISS;
                first = time != MISS && (first == MISS || time < first) ? time : first;
            }
        }
        return first;
    }

    @Override
    public Vector away(Hull a, Hull b, double x, double y, double z) {
        double level = level(a, b, x, y, Double.POSITIVE_INFINITY);
        double height = height(a, b, z);
        if (level > TOUCHING) {
            return new Vector(normalX, normalY, height / level);
        }
        if (z != 0 && Math.abs(z) - a.halfZ - b.halfZ > level) {
            return new Vector(0, 0, z);
        }
        var normal = new Vector(normalX, normalY, 0);
        if (a.pieces() * b.pieces() > 1) {
            Vector back =
                    new Vector(b.dx - a.dx, b.dy - a.dy, 0).unitOr(Vector.ZERO).times(STEP_BACK);
            if (level(a, b, x + back.x(), y + back.y(), Double.POSITIVE_INFINITY) > TOUCHING) {
                return new Vector(normalX, normalY, 0);
            }
        }
        return normal;
    }

    /** For a pair that does not turn: a time at which it is apart between its first touch and its second, or else 1. */
    double betweenTouches(Hull a, Hull b) {
        var spans = new ArrayList<Span>();
        for (int i = 0; i < a.pieces(); i++) {
            for (int j = 0; j < b.pieces(); j++) {
                double from = mayMeet(a, i, b, j) ? approach(a, i, b, j, 1) : MISS;
                if (from != MISS) {
                    spans.add(new Span(from, Math.max(from, approach(a, i, b, j, -1))));
                }
            }
        }
        spans.sort(Comparator.comparingDouble(Span::from));
        double until = spans.isEmpty() ? 1 : spans.getFirst().to();
        for (Span span : spans) {
            double time = (until + span.from()) / 2;
            if (span.from() > until
                    && !touch(
                            a,
                            b,
                            a.x - b.x + (a.dx - b.dx) * time,
                            a.y - b.y + (a.dy - b.dy) * time,
                            a.z - b.z + (a.dz - b.dz) * time)) {
                return time;
            }
            until = Math.max(until, span.to());
        }
        return 1;
    }

    /** When two pieces first touch, or with a direction of -1 when they last do. */
    private double approach(Hull a, int i, Hull b, int j, int direction) {
        double dx = a.dx - b.dx;
        double dy = a.dy - b.dy;
        double dz = a.dz - b.dz;
        double time = direction > 0 ? 0 : 1;
        cores.loadB(b, j);
        for (int step = 0; step < MOST_STEPS && time >= 0 && time <= 1; step++) {
            cores.loadA(a, i, a.x - b.x + dx * time, a.y - b.y + dy * time, 0);
            double level = Math.max(0, cores.distance());
            double height = height(a, b, a.z - b.z + dz * time);
            double distance = withHeight(level, height);
            double gap = distance - a.radius - b.radius;
            if (gap <= TOUCHING) {
                return time;
            }
            double closing = -((cores.normalX * dx + cores.normalY * dy) * (level / distance) + dz * height / distance);
            if (!(closing * direction > 0)) {
                break;
            }
            double next = time + gap / closing;
            if (next == time) {
                // The move is so long that no time is closer to the touch.
                return time;
            }
            time = next;
        }
        return MISS;
    }

    /** Whether the circles round two pieces touch during the move. */
    private static boolean mayMeet(Hull a, int i, Hull b, int j) {
        double x = a.x - b.x + a.middleX(i) - b.middleX(j);
        double y = a.y - b.y + a.middleY(i) - b.middleY(j);
        double dx = a.dx - b.dx;
        double dy = a.dy - b.dy;
        double squared = dx * dx + dy * dy;
        double time = squared > 0 ? Math.clamp(-(x * dx + y * dy) / squared, 0, 1) : 0;
        double margin = 1e-6 + 1e-12 * (Math.abs(x) + Math.abs(y));
        return length(x + dx * time, y + dy * time) <= a.span(i) + b.span(j) + a.radius + b.radius + margin;
    }

    private double distance(Hull a, Hull b, double x, double y, double z) {
        return withHeight(level(a, b, x, y, Double.POSITIVE_INFINITY), height(a, b, z));
    }

    /** The distance between the nearest two pieces seen from above, which is negative inside; or the limit, if less. */
    private double level(Hull a, Hull b, double x, double y, double limit) {
        double least = limit;
        for (int i = 0; i < a.pieces(); i++) {
            cores.loadA(a, i, x, y, 0);
            for (int j = 0; j < b.pieces(); j++) {
                double middles = length(x + a.middleX(i) - b.middleX(j), y + a.middleY(i) - b.middleY(j));
                if (middles - a.span(i) - b.span(j) < least) {
                    cores.loadB(b, j);
                    double distance = cores.distance();
                    if (distance < least) {
                        least = distance;
                        normalX = cores.normalX;
                        normalY = cores.normalY;
                    }
                }
            }
        }
        return least;
    }

    private static double height(Hull a, Hull b, double z) {
        return RoundedBoxes.outside(z, a.halfZ + b.halfZ);
    }

    private static double withHeight(double level, double height) {
        return height == 0 ? Math.max(0, level) : length(Math.max(0, level), height);
    }

    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
