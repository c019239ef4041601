package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Place;
import org.jspecify.annotations.Nullable;

/** An arc, taken one way round. These are the graph's nodes. */
final class Turn {
    /** A turn this small the wrong way is rounding. */
    private static final double STRAIGHT = 1e-9;

    final Arc arc;

    /** 1 to the left, which is anticlockwise, or -1 to the right. */
    final int way;

    /** The legs that leave it, once a search has needed them. */
    Leg @Nullable [] legs;

    /** The legs hold until something in here changes. */
    Area seen = Area.NOWHERE;

    /** The search that the next two belong to. */
    long search;

    /** The first of a chain of ways to get here, none of which beats another. */
    @Nullable
    Arrival arrivals;

    /** The leg by which the goal that is now sought reaches this arc, to go round it the other way. */
    @Nullable
    Leg fromGoal;

    Turn(Arc arc, int way) {
        this.arc = arc;
        this.way = way;
    }

    Turn reversed() {
        return way > 0 ? arc.right : arc.left;
    }

    /** How far to the left of a walker the centre is. */
    double offset() {
        return way * arc.radius;
    }

    /** Where a walker on the circle has this heading. */
    Place touch(Heading heading) {
        return new Place(arc.centre.x() + offset() * heading.y(), arc.centre.y() - offset() * heading.x());
    }

    /** Where on the arc that is, as {@link Arc#locate} gives it. */
    double locate(Heading heading) {
        return arc.locate(way * heading.y(), -way * heading.x());
    }

    /** The angle turned between two places on the arc, or -1 if the second is behind the first. */
    double angle(double from, double to) {
        double angle = way * (to - from);
        if (angle >= -STRAIGHT) {
            return angle < 0 ? 0 : angle;
        }
        return arc.span == Arc.FULL ? angle + Arc.FULL : -1;
    }
}
