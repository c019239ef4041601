package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Place;

/** A stretch of the circle round a corner that is on open ground. Angles are in radians, anticlockwise. */
final class Arc {
    static final double FULL = 2 * Math.PI;

    /** A walker that touches a wall leaves it at an angle that rounding may put a little off the arc. */
    static final double SLACK = 1e-3;

    final Place centre;
    final double radius;
    final double start;
    final double span;

    /** Whether there is room all along it for the straight pieces that stand in for it. */
    final boolean roomy;

    final Turn left = new Turn(this, 1);
    final Turn right = new Turn(this, -1);

    /** The last scan that met it. */
    long scan;

    Arc(Place centre, double radius, double start, double span, boolean roomy) {
        this.centre = centre;
        this.radius = radius;
        this.start = start;
        this.span = span;
        this.roomy = roomy;
    }

    /** The angle from its start to a direction from its centre, or NaN if that misses it. */
    double locate(double x, double y) {
        double at = positive(StrictMath.atan2(y, x) - start);
        if (at <= span) {
            return at;
        }
        double nearer = at - span < FULL - at ? at : at - FULL;
        return nearer >= -SLACK && nearer <= span + SLACK ? nearer : Double.NaN;
    }

    /** The same angle, from 0 up to a full turn. */
    static double positive(double angle) {
        return angle - FULL * Math.floor(angle / FULL);
    }
}
