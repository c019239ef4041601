package dev.tickpool.engine.collision.shape;

/** Measures between a convex piece of one hull's core and one of another's, seen from above. */
public final class CoreGap {
    /** A way round a corner that has turned by less than this, in radians, still has its side's normal. */
    private static final double BARELY = 1e-6;

    /** The unit vector out of b and towards a, as last measured. */
    public double normalX;

    public double normalY;

    private final Core a = new Core();
    private final Core b = new Core();
    private double gap;

    /** The place is a's as seen from b's. A box's half extents are taken to be at least {@code thinnest}. */
    public void loadA(Hull hull, int piece, double x, double y, double thinnest) {
        a.load(hull, piece, x, y, thinnest);
    }

    public void loadB(Hull hull, int piece) {
        b.load(hull, piece, 0, 0, 0);
    }

    /** The most room that any side of either leaves the other. If they overlap, it is minus the shortest way out. */
    public double acrossSides() {
        gap = Double.NEGATIVE_INFINITY;
        widen(b, a, 1);
        widen(a, b, -1);
        return gap;
    }

    /** As {@link #acrossSides}, but the true distance where it is two corners that are nearest. */
    public double distance() {
        if (acrossSides() <= 0) {
            return gap;
        }
        gap = Double.POSITIVE_INFINITY;
        narrow(b, a, 1);
        narrow(a, b, -1);
        return gap;
    }

    private void widen(Core sides, Core corners, int sign) {
        for (int i = 0; i < sides.size; i++) {
            double room = Double.POSITIVE_INFINITY;
            for (int j = 0; j < corners.size && room > gap; j++) {
                room = Math.min(room, across(sides, i, corners.x[j], corners.y[j]));
            }
            if (room > gap) {
                gap = room;
                normalX = sign * sides.normalX[i];
                normalY = sign * sides.normalY[i];
            }
        }
    }

    private void narrow(Core sides, Core corners, int sign) {
        for (int i = 0; i < sides.size; i++) {
            int next = i + 1 == sides.size ? 0 : i + 1;
            double length = along(sides, i, sides.x[next], sides.y[next]);
            for (int j = 0; j < corners.size; j++) {
                double across = across(sides, i, corners.x[j], corners.y[j]);
                if (across > 0 && across < gap) {
                    double along = along(sides, i, corners.x[j], corners.y[j]);
                    double beyond = along < 0 ? along : Math.max(0, along - length);
                    double past = Math.abs(beyond) > BARELY * across ? beyond : 0;
                    double distance = past == 0 ? across : Math.sqrt(across * across + past * past);
                    if (distance < gap) {
                        gap = distance;
                        normalX = sign * (sides.normalX[i] * (across / gap) - sides.normalY[i] * (past / gap));
                        normalY = sign * (sides.normalY[i] * (across / gap) + sides.normalX[i] * (past / gap));
                    }
                }
            }
        }
    }

    private static double across(Core core, int side, double x, double y) {
        return (x - core.x[side]) * core.normalX[side] + (y - core.y[side]) * core.normalY[side];
    }

    private static double along(Core core, int side, double x, double y) {
        return (y - core.y[side]) * core.normalX[side] - (x - core.x[side]) * core.normalY[side];
    }
}
