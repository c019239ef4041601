package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.Place;
import java.util.ArrayList;
import java.util.List;

/** Turns legs and arcs into points. An arc becomes straight pieces that touch it from outside, so they stay clear of its corner. */
final class Polyline {
    /** The most that one point turns by. The pieces are then 1.3% longer than their arc. */
    private static final double MOST_TURN = Math.PI / 8 + 1e-6;

    /** How far from the centre such a point is, in radii, rounded up. */
    static final double BULGE = 1.02;

    /** Pieces that turn by no more than this are the arc itself, but for rounding. */
    private static final double LEAST_TURN = 1e-6;

    /** An arc with less of a radius is a sharp corner, for which one point may turn by a right angle. */
    private static final double SHARP = 1e-5;

    private static final double STRAIGHT = 1e-9;

    private final Ground ground;
    private final List<Place> points = new ArrayList<>();

    private Polyline(Ground ground) {
        this.ground = ground;
    }

    /** From a goal, by its leg, and then back the way that a search came. */
    static List<Place> of(Ground ground, Place goal, Leg fromGoal, Arrival last, Place origin) {
        var line = new Polyline(ground);
        line.points.add(goal);
        Heading heading = fromGoal.heading();
        double at = fromGoal.joinsAt();
        for (Arrival arrival = last; arrival != null; arrival = arrival.before) {
            Leg leg = arrival.leg;
            Heading next = leg.heading().reversed();
            double angle = leg.to().angle(leg.joinsAt(), at);
            if (angle > STRAIGHT) {
                line.round(leg.to().reversed(), heading, next, angle);
            }
            heading = next;
            at = leg.leavesAt();
        }
        line.points.add(origin);
        return line.points;
    }

    /** Halves the turn until one point will do, and there is room for it. */
    private void round(Turn turn, Heading from, Heading to, double angle) {
        double sumX = from.x() + to.x();
        double sumY = from.y() + to.y();
        if (angle <= (turn.arc.radius < SHARP ? 4 * MOST_TURN : MOST_TURN)) {
            double scale = 2 / (sumX * sumX + sumY * sumY);
            Place point = turn.touch(new Heading(sumX * scale, sumY * scale));
            if ((turn.arc.roomy && angle <= MOST_TURN)
                    || angle < LEAST_TURN
                    || (ground.isClear(turn.touch(from), point) && ground.isClear(point, turn.touch(to)))) {
                points.add(point);
                return;
            }
        }
        double length = Place.length(sumX, sumY);
        Heading middle = angle < 3 ? new Heading(sumX / length, sumY / length) : from.turned(turn.way * angle / 2);
        round(turn, from, middle, angle / 2);
        round(turn, middle, to, angle / 2);
    }
}
