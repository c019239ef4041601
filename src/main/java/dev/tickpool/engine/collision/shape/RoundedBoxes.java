package dev.tickpool.engine.collision.shape;

/** Spheres and boxes. Any two of them touch just when one's centre is in a box with round edges around the other's. */
public final class RoundedBoxes implements Geometry {
    private final double[] start = new double[3];
    private final double[] move = new double[3];
    private final double[] half = new double[3];

    @Override
    public boolean touch(Hull a, Hull b, double x, double y, double z) {
        double outX = outside(x, a.halfX + b.halfX);
        double outY = outside(y, a.halfY + b.halfY);
        double outZ = outside(z, a.halfZ + b.halfZ);
        double radius = a.radius + b.radius;
        return outX * outX + outY * outY + outZ * outZ <= radius * radius;
    }

    @Override
    public double firstTouch(Hull a, Hull b) {
        set(0, a.x - b.x, a.dx - b.dx, a.halfX + b.halfX);
        set(1, a.y - b.y, a.dy - b.dy, a.halfY + b.halfY);
        set(2, a.z - b.z, a.dz - b.dz, a.halfZ + b.halfZ);
        double radius = a.radius + b.radius;
        if (radius == 0) {
            return entryIntoBox();
        }
        // Between the times at which the centre crosses the plane of a face, its squared distance is one quadratic.
        for (double from = 0, to; from < 1; from = to) {
            to = nextCrossing(from);
            double time = touchBetween(from, to, radius);
            if (time != SweptPair.MISS) {
                return time;
            }
        }
        return SweptPair.MISS;
    }

    @Override
    public Vector away(Hull a, Hull b, double x, double y, double z) {
        double depthX = a.halfX + b.halfX - Math.abs(x);
        double depthY = a.halfY + b.halfY - Math.abs(y);
        double depthZ = a.halfZ + b.halfZ - Math.abs(z);
        if (a.radius + b.radius > 0 && (depthX < 0 || depthY < 0 || depthZ < 0)) {
            return new Vector(
                    outside(x, a.halfX + b.halfX), outside(y, a.halfY + b.halfY), outside(z, a.halfZ + b.halfZ));
        }
        if (z != 0 && depthZ < depthX && depthZ < depthY) {
            return new Vector(0, 0, z);
        }
        return depthY < depthX ? new Vector(0, y, 0) : new Vector(x, 0, 0);
    }

    /** How far a coordinate is beyond the nearer face, with its sign. */
    public static double outside(double position, double halfExtent) {
        return position > halfExtent ? position - halfExtent : position < -halfExtent ? position + halfExtent : 0;
    }

    private void set(int axis, double from, double by, double halfExtent) {
        start[axis] = from;
        move[axis] = by;
        half[axis] = halfExtent;
    }

    private double entryIntoBox() {
        double entry = 0;
        double exit = 1;
        for (int axis = 0; axis < 3; axis++) {
            if (move[axis] != 0) {
                double low = (-half[axis] - start[axis]) / move[axis];
                double high = (half[axis] - start[axis]) / move[axis];
                entry = Math.max(entry, Math.min(low, high));
                exit = Math.min(exit, Math.max(low, high));
            } else if (Math.abs(start[axis]) > half[axis]) {
                return SweptPair.MISS;
            }
        }
        return entry <= exit ? entry : SweptPair.MISS;
    }

    private double nextCrossing(double after) {
        double next = 1;
        for (int axis = 0; axis < 3; axis++) {
            if (half[axis] > 0 && move[axis] != 0) {
                double low = (-half[axis] - start[axis]) / move[axis];
                double high = (half[axis] - start[axis]) / move[axis];
                next = low > after && low < next ? low : next;
                next = high > after && high < next ? high : next;
            }
        }
        return next;
    }

    private double touchBetween(double from, double to, double radius) {
        double square = 0;
        double linear = 0;
        double constant = -radius * radius;
        for (int axis = 0; axis < 3; axis++) {
            double middle = start[axis] + move[axis] * (from + to) / 2;
            if (Math.abs(middle) >= half[axis]) {
                double gap = start[axis] - Math.copySign(half[axis], middle);
                square += move[axis] * move[axis];
                linear += gap * move[axis];
                constant += gap * gap;
            }
        }
        if ((square * from + 2 * linear) * from + constant <= 0) {
            return from;
        }
        double discriminant = linear * linear - square * constant;
        if (square * from + linear >= 0 || discriminant < 0) {
            return SweptPair.MISS;
        }
        double time = (-linear - Math.sqrt(discriminant)) / square;
        return time <= to ? Math.max(from, time) : SweptPair.MISS;
    }
}
