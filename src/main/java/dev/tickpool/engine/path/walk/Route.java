package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.Place;
import java.util.Arrays;
import java.util.List;

/** A planned path, and how far along it a walker is. */
final class Route {
    /** A route is kept until its target has moved by this share of the way that is left. */
    private static final double DRIFT = 0.125;

    /** Places nearer than this are the same, but for rounding. */
    static final double SAME = 1e-7;

    /** To go on from any further off than this could graze the corner. */
    private static final double REACHED = 1e-10;

    private final Level level;
    private final long changes;
    private final Place[] points;

    /** The length from each point to the end. */
    private final double[] rest;

    private Place aim;
    private int next = 1;
    private Place expected;
    private boolean lost;

    /** @param aim where the target is, which the path ends at if it can */
    Route(Level level, List<Place> path, Place aim) {
        this.level = level;
        this.aim = aim;
        changes = level.changes();
        points = path.toArray(Place[]::new);
        rest = new double[points.length];
        for (int i = points.length - 2; i >= 0; i--) {
            rest[i] = rest[i + 1] + points[i].distanceTo(points[i + 1]);
        }
        expected = points[0];
    }

    Place end() {
        return points[points.length - 1];
    }

    /** The points that are still to come. */
    List<Place> ahead() {
        return Arrays.asList(points).subList(next, points.length);
    }

    double remaining(Place here) {
        return here.distanceTo(points[next]) + rest[next];
    }

    /** How far its end is from where the target was. */
    double shortfall() {
        return end().distanceTo(aim);
    }

    boolean isStale(Level now, Place here, Place target) {
        return lost
                || now != level
                || changes != level.changes()
                || aim.distanceTo(target) > DRIFT * (remaining(here) + shortfall());
    }

    /** It is followed only until the next can be planned. */
    void abandon() {
        lost = true;
    }

    /** On the last stretch, it goes straight for a target that has moved, if it can. */
    void track(Place here, Place target) {
        if (next == points.length - 1 && !target.equals(aim) && level.ground().isClear(here, target)) {
            aim = target;
            points[next] = target;
        }
    }

    /** Where a step of this length leads. */
    Place advance(Place here, double step) {
        if (here.distanceTo(expected) > SAME) {
            rejoin(here);
        }
        while (next < points.length - 1 && here.distanceTo(points[next]) <= REACHED) {
            next++;
        }
        Place point = points[next];
        double distance = here.distanceTo(point);
        if (distance > step) {
            expected = here.toward(point, step);
        } else if (next == points.length - 1) {
            expected = point;
        } else {
            expected = turnCorner(here, point, step - distance);
        }
        return expected;
    }

    /** To cut a corner would hit it, and to stop at each point would be slow, so the step swings wide if there is room. */
    private Place turnCorner(Place here, Place point, double beyond) {
        int after = next + 1;
        while (after < points.length - 1 && rest[next] - rest[after] <= beyond) {
            after++;
        }
        Place wide = here.toward(point, here.distanceTo(point) + Math.min(beyond, rest[next] / 2));
        Ground ground = level.ground();
        if (ground.isClear(point, wide)) {
            for (int i = after; i > next; i--) {
                if (ground.isClear(wide, points[i])) {
                    next = i;
                    return wide;
                }
            }
        }
        next++;
        return point;
    }

    /** After a dodge, a bump or a jump, it heads for the furthest of the next points that it can see. */
    private void rejoin(Place here) {
        Ground ground = level.ground();
        while (next < points.length - 1 && ground.isClear(here, points[next + 1])) {
            next++;
        }
        if (!ground.isClear(here, points[next])) {
            lost = true;
            if (next > 1 && ground.isClear(here, points[next - 1])) {
                next--;
            }
        }
    }
}
