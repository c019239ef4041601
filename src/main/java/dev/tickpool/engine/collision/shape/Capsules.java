package dev.tickpool.engine.collision.shape;

import static dev.tickpool.engine.collision.shape.TurningSweep.TOUCHING;

/**
 * Pairs with a capsule in them. While neither turns, the distance between two convex shapes is convex in time, so
 * Newton's method from the start closes in on the first touch and never steps past it.
 */
final class Capsules implements Geometry {
    private static final int MOST_STEPS = 64;

    private final TurningSweep turning = new TurningSweep(this::measure);

    // The shortest way from b's core to a's, as last measured.
    private double gapX;
    private double gapY;
    private double gapZ;
    private double levelSquared;

    @Override
    public boolean touch(Hull a, Hull b, double x, double y, double z) {
        return measure(a, b, x, y, z) - a.radius - b.radius <= TOUCHING;
    }

    @Override
    public double firstTouch(Hull a, Hull b) {
        if (a.turn != 0 || b.turn != 0) {
            return turning.firstTouch(a, b);
        }
        double dx = a.dx - b.dx;
        double dy = a.dy - b.dy;
        double dz = a.dz - b.dz;
        double time = 0;
        for (int step = 0; step < MOST_STEPS && time <= 1; step++) {
            double distance = measure(a, b, a.x - b.x + dx * time, a.y - b.y + dy * time, a.z - b.z + dz * time);
            double gap = distance - a.radius - b.radius;
            if (gap <= TOUCHING) {
                return time;
            }
            double closing = -(gapX * dx + gapY * dy + gapZ * dz) / distance;
            if (closing <= 0) {
                break;
            }
            time += gap / closing;
        }
        return SweptPair.MISS;
    }

    @Override
    public Vector away(Hull a, Hull b, double x, double y, double z) {
        return measure(a, b, x, y, z) > TOUCHING ? new Vector(gapX, gapY, gapZ) : new Vector(0, 0, 0);
    }

    /** The distance between the cores. Segments lie level, so the height is a matter apart. */
    private double measure(Hull a, Hull b, double x, double y, double z) {
        levelSquared = Double.POSITIVE_INFINITY;
        if (a.capsule && b.capsule) {
            betweenSegments(a, b, x, y);
        } else if (a.capsule) {
            fromRectangle(a, b, x, y, 1);
        } else {
            fromRectangle(b, a, -x, -y, -1);
        }
        gapZ = RoundedBoxes.outside(z, a.halfZ + b.halfZ);
        return Math.sqrt(levelSquared + gapZ * gapZ);
    }

    private void betweenSegments(Hull a, Hull b, double x, double y) {
        double cross = a.alongX * b.alongY - a.alongY * b.alongX;
        double onA = (y * b.alongX - x * b.alongY) / cross;
        double onB = (y * a.alongX - x * a.alongY) / cross;
        boolean parallel = Math.abs(cross) <= 1e-12 * Math.abs(a.alongX * b.alongX + a.alongY * b.alongY);
        if (!parallel && onA >= 0 && onA <= 1 && onB >= 0 && onB <= 1) {
            offer(0, 0);
        }
        fromPoint(a, x, y, 1);
        fromPoint(a, x - b.alongX, y - b.alongY, 1);
        fromPoint(b, -x, -y, -1);
        fromPoint(b, -x - a.alongX, -y - a.alongY, -1);
    }

    /** The segment starts at (x, y), seen from the rectangle's centre. */
    private void fromRectangle(Hull segment, Hull box, double x, double y, int sign) {
        if (box.halfX == 0 && box.halfY == 0) {
            fromPoint(segment, x, y, sign);
            return;
        }
        if (crosses(segment, box, x, y)) {
            offer(0, 0);
        }
        for (int end = 0; end <= 1; end++) {
            offer(
                    sign * RoundedBoxes.outside(x + end * segment.alongX, box.halfX),
                    sign * RoundedBoxes.outside(y + end * segment.alongY, box.halfY));
            fromPoint(segment, x + (2 * end - 1) * box.halfX, y - box.halfY, sign);
            fromPoint(segment, x + (2 * end - 1) * box.halfX, y + box.halfY, sign);
        }
    }

    /** True unless x, y or the segment's normal is an axis that parts them. */
    private static boolean crosses(Hull segment, Hull box, double x, double y) {
        double halfX = segment.alongX / 2;
        double halfY = segment.alongY / 2;
        return Math.abs(x + halfX) <= box.halfX + Math.abs(halfX)
                && Math.abs(y + halfY) <= box.halfY + Math.abs(halfY)
                && Math.abs(x * halfY - y * halfX) <= box.halfX * Math.abs(halfY) + box.halfY * Math.abs(halfX);
    }

    /** The segment starts at (x, y), seen from the point. */
    private void fromPoint(Hull segment, double x, double y, int sign) {
        double squared = segment.alongX * segment.alongX + segment.alongY * segment.alongY;
        double share = squared == 0 ? 0 : Math.clamp(-(x * segment.alongX + y * segment.alongY) / squared, 0, 1);
        offer(sign * (x + share * segment.alongX), sign * (y + share * segment.alongY));
    }

    private void offer(double x, double y) {
        if (x * x + y * y < levelSquared) {
            levelSquared = x * x + y * y;
            gapX = x;
            gapY = y;
        }
    }
}
