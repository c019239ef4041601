package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.CoreGap;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.RoundedBoxes;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.collision.shape.Vector;

/**
 * Measures how far a mover is from a blocker, or how deep inside it, and which way is out. The measure is convex along
 * a straight move, so Newton's method closes in on a touch and never steps past it, at any speed.
 *
 * <p>Where it takes a position, that is the mover's as seen from the blocker's.
 */
final class Separation {
    /** A mover is this many skins thick at least, so that a point fits through no seam. */
    private static final int THINNEST = 8;
    /** A move that goes less deep than this many skins only grazes, and is not blocked. */
    private static final int GRAZE = 4;

    /** A round corner that has turned by less than this, in radians, still has its face's normal. */
    private static final double BARELY = 1e-6;

    private static final int MOST_STEPS = 64;

    /** A segment's or a box's sides, as unit directions and half lengths: x, y, and up to two capsules. */
    private final double[] unitX = {1, 0, 0, 0};

    private final double[] unitY = {0, 1, 0, 0};
    private final double[] half = new double[4];
    private final CoreGap cores = new CoreGap();
    private int sides;
    private double normalX;
    private double normalY;
    private double normalZ;

    /** Out of the blocker, as last measured. */
    Vector normal() {
        return new Vector(normalX, normalY, normalZ);
    }

    /** Negative inside. */
    double measure(Hull mover, Blocker blocker, Vector at) {
        return measure(mover, blocker, at.x(), at.y(), at.z(), 0);
    }

    /** The multiple of the move, up to the limit, at which the two first touch; or {@link SweptPair#MISS}. */
    double approach(Hull mover, Blocker blocker, Vector at, Vector move, double limit) {
        return approach(mover, blocker, at, move, limit, 0);
    }

    /** Whether the move leads into the blocker, rather than along it or past it. */
    boolean enters(Hull mover, Blocker blocker, Vector at, Vector move) {
        return approach(mover, blocker, at, move, 1, GRAZE * blocker.skin) != SweptPair.MISS;
    }

    private double approach(Hull mover, Blocker blocker, Vector at, Vector move, double limit, double inset) {
        double time = 0;
        for (int step = 0; step < MOST_STEPS && time <= limit; step++) {
            double gap = measure(
                    mover,
                    blocker,
                    at.x() + move.x() * time,
                    at.y() + move.y() * time,
                    at.z() + move.z() * time,
                    inset);
            if (gap <= blocker.skin) {
                return time;
            }
            double closing = -(normalX * move.x() + normalY * move.y() + normalZ * move.z());
            if (!(closing > 0)) {
                break;
            }
            time += gap / closing;
        }
        return SweptPair.MISS;
    }

    /** With the mover smaller by the inset on every side. */
    private double measure(Hull mover, Blocker blocker, double x, double y, double z, double inset) {
        Hull other = blocker.hull;
        double thinnest = THINNEST * blocker.skin;
        boolean box = mover.halfX + mover.halfY + mover.halfZ > 0 || mover.cornered;
        double radius = other.radius + (box ? 0 : Math.max(mover.radius, thinnest) - inset);
        half[0] = other.halfX + (box ? Math.max(mover.halfX, thinnest) - inset : 0);
        half[1] = other.halfY + (box ? Math.max(mover.halfY, thinnest) - inset : 0);
        double halfZ = other.halfZ + (box ? Math.max(mover.halfZ, thinnest) - inset : 0);
        double level;
        if (mover.cornered || other.cornered) {
            cores.loadA(mover, blocker.moversPiece, x, y, box ? thinnest : 0);
            cores.loadB(other, blocker.piece);
            level = (radius > 0 ? cores.distance() : cores.acrossSides()) + (box ? inset : 0);
            normalX = cores.normalX;
            normalY = cores.normalY;
        } else if (mover.length > 0 || other.length > 0) {
            level = fromSegments(mover, other, x, y, radius > 0);
        } else {
            level = fromRectangle(x, y, radius > 0);
        }
        normalZ = 0;
        // Two that are level with each other are in a flat game, where up is no way out.
        double height = z == 0 ? Double.NEGATIVE_INFINITY : Math.abs(z) - halfZ;
        if (radius > 0 && level > 0 && height > 0) {
            double distance = Math.sqrt(level * level + height * height);
            normalX *= level / distance;
            normalY *= level / distance;
            normalZ = Math.copySign(height, z) / distance;
            return distance - radius;
        }
        if (height > level) {
            normalX = normalY = 0;
            normalZ = Math.signum(z);
            return height - radius;
        }
        return level - radius;
    }

    /** Around a sharp corner the gap is that from the nearer face, so that a normal is always a face's. */
    private double fromRectangle(double x, double y, boolean round) {
        double outX = Math.abs(x) - half[0];
        double outY = Math.abs(y) - half[1];
        double signX = x < 0 ? -1 : 1;
        double signY = y < 0 ? -1 : 1;
        if (round && outX > 0 && outY > 0 && Math.min(outX, outY) > BARELY * Math.max(outX, outY)) {
            double distance = Math.sqrt(outX * outX + outY * outY);
            normalX = signX * outX / distance;
            normalY = signY * outY / distance;
            return distance;
        }
        normalX = outX >= outY ? signX : 0;
        normalY = outX >= outY ? 0 : signY;
        return Math.max(outX, outY);
    }

    /** The cores touch just when the point is in the polygon that has each of their sides twice. */
    private double fromSegments(Hull mover, Hull other, double atX, double atY, boolean round) {
        sides = 2;
        addSegment(mover);
        addSegment(other);
        double x = atX + (mover.alongX - other.alongX) / 2;
        double y = atY + (mover.alongY - other.alongY) / 2;
        double widest = Double.NEGATIVE_INFINITY;
        double nearest = Double.POSITIVE_INFINITY;
        for (int side = 0; side < sides; side++) {
            double sign = unitX[side] * y - unitY[side] * x < 0 ? -1 : 1;
            double outX = -unitY[side] * sign;
            double outY = unitX[side] * sign;
            double across = x * outX + y * outY;
            double along = x * unitX[side] + y * unitY[side];
            double length = 0;
            for (int each = 0; each < sides; each++) {
                double lean = unitX[each] * outX + unitY[each] * outY;
                across -= Math.abs(lean) * half[each];
                along -= Math.signum(lean) * half[each] * (unitX[each] * unitX[side] + unitY[each] * unitY[side]);
                length += lean == 0 ? half[each] : 0;
            }
            double past = round && across > 0 ? RoundedBoxes.outside(along, length) : 0;
            double distance = past == 0 ? across : Math.sqrt(across * across + past * past);
            // Beyond a round shape it is the nearest side that counts, and otherwise the one with the most room.
            boolean beyond = round && across > 0;
            if (beyond ? distance < nearest : across > widest) {
                nearest = beyond ? distance : nearest;
                normalX = past == 0 ? outX : (outX * across + unitX[side] * past) / distance;
                normalY = past == 0 ? outY : (outY * across + unitY[side] * past) / distance;
            }
            widest = Math.max(widest, across);
        }
        return nearest < Double.POSITIVE_INFINITY ? nearest : widest;
    }

    /** One that lies along an axis but for the rounding of its sine is taken to lie on it. */
    private void addSegment(Hull hull) {
        if (hull.length > 0) {
            double x = hull.alongX / hull.length;
            double y = hull.alongY / hull.length;
            unitX[sides] = Math.abs(x) < 1e-15 ? 0 : x;
            unitY[sides] = Math.abs(y) < 1e-15 ? 0 : y;
            half[sides++] = hull.length / 2;
        }
    }
}
