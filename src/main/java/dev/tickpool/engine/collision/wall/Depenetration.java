package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest free place for a mover that is inside blockers. The way out of one may lead into the next, as in a
 * wall of tiles, so several are tried. A way through another wall is the last resort, however short.
 */
final class Depenetration {
    private static final List<Vector> AXES =
            List.of(new Vector(1, 0, 0), new Vector(-1, 0, 0), new Vector(0, 1, 0), new Vector(0, -1, 0));
    private static final List<Vector> ALL_ROUND = IntStream.range(0, 48)
            .mapToObj(i -> new Vector(Degrees.cos(7.5 * i), Degrees.sin(7.5 * i), 0))
            .toList();
    private static final List<Vector> UPRIGHT = List.of(new Vector(0, 0, 1), new Vector(0, 0, -1));

    private static final int MOST_PUSHES = 8;
    private static final int MOST_NORMALS = 4;
    private static final int MOST_CROSSED = 4096;

    private final Separation gap;
    private final Hull mover;
    private final Blockers blockers;
    private final Predicate<Blocker> counts;
    private final double time;
    private final Vector start;
    private final Hull centre = new Hull();
    private @Nullable Vector best;
    private double shortest = Double.POSITIVE_INFINITY;
    private boolean crosses = true;

    Depenetration(Separation gap, Hull mover, Blockers blockers, Predicate<Blocker> counts, double time, Vector start) {
        this.gap = gap;
        this.mover = mover;
        this.blockers = blockers;
        this.counts = counts;
        this.time = time;
        this.start = start;
    }

    /** Whether a mover with this gap is inside, and not just touching. */
    static boolean isInside(double gap, Blocker blocker) {
        return gap < -2 * blocker.skin;
    }

    /** The free place, or the start if none is found. */
    Vector find() {
        // No way out of several is shorter than the way out of the deepest.
        if (push() > 1 || crosses) {
            directions().forEach(this::march);
        }
        if (crosses) {
            ALL_ROUND.forEach(this::march);
        }
        if (crosses && around(mover, start, start).stream().anyMatch(blocker -> blocker.peer)) {
            // In a room that is too full, it is better to overlap the crowd than to leave.
            return new Depenetration(gap, mover, blockers, counts.and(blocker -> !blocker.peer), time, start).find();
        }
        return best == null ? start : best;
    }

    /**
     * Pushes the mover out of the deepest blocker again and again, which finds the way out of a corner. Gives the
     * number of pushes.
     */
    private int push() {
        Vector place = start;
        for (int pushes = 0; pushes < MOST_PUSHES; pushes++) {
            Vector furthest = Vector.ZERO;
            for (Blocker blocker : holding(place)) {
                double depth = -gap.measure(mover, blocker, place.minus(blocker.position));
                furthest = depth > furthest.length() ? gap.normal().times(depth) : furthest;
            }
            if (furthest.length() == 0) {
                offer(place);
                return pushes;
            }
            place = place.plus(1, furthest);
        }
        return MOST_PUSHES;
    }

    /**
     * The directions to try: away from each blocker that the mover touches, from all of them together, along them, and
     * along the axes.
     */
    private List<Vector> directions() {
        var directions = new ArrayList<Vector>();
        Vector between = Vector.ZERO;
        boolean level = true;
        for (Blocker blocker : around(mover, start, start)) {
            if (gap.measure(mover, blocker, start.minus(blocker.position)) <= blocker.skin) {
                Vector normal = gap.normal();
                between = between.plus(1, normal);
                level &= start.z() == blocker.position.z();
                if (directions.size() < 3 * MOST_NORMALS) {
                    directions.addAll(List.of(normal, normal.cross(UPRIGHT.get(0)), normal.cross(UPRIGHT.get(1))));
                }
            }
        }
        directions.add(between);
        directions.addAll(AXES);
        directions.addAll(level ? List.of() : UPRIGHT);
        return directions.stream()
                .filter(direction -> direction.length() > 0)
                .map(direction -> direction.unitOr(direction))
                .distinct()
                .toList();
    }

    private void march(Vector direction) {
        double distance = 0;
        for (int crossed = 0; crossed < MOST_CROSSED && (crosses || distance < shortest); crossed++) {
            Vector place = start.plus(distance, direction);
            List<Blocker> holding = holding(place);
            if (holding.isEmpty()) {
                offer(place);
                return;
            }
            double furthest = 0;
            for (Blocker blocker : holding) {
                furthest = Math.max(furthest, exit(blocker, place, direction));
            }
            distance += furthest;
        }
    }

    /** The mover leaves the blocker at the point where it would first touch it if it came back from far beyond. */
    private double exit(Blocker blocker, Vector place, Vector direction) {
        Vector at = place.minus(blocker.position);
        double far = at.length() + mover.extent() + blocker.hull.extent() + 1;
        return far - Math.max(0, gap.approach(mover, blocker, at.plus(far, direction), direction.times(-1), far));
    }

    private void offer(Vector place) {
        double distance = place.minus(start).length();
        boolean through = crossesAWall(place);
        if (through == crosses ? distance < shortest : crosses) {
            best = place;
            shortest = distance;
            crosses = through;
        }
    }

    /** Whether the mover's centre would go through a blocker that it is not in. It may pass its own kind in a crowd. */
    private boolean crossesAWall(Vector place) {
        for (Blocker blocker : around(centre, start, place)) {
            Vector at = start.minus(blocker.position);
            if (!blocker.peer
                    && !isInside(gap.measure(centre, blocker, at), blocker)
                    && gap.enters(centre, blocker, at, place.minus(start))) {
                return true;
            }
        }
        return false;
    }

    private List<Blocker> holding(Vector place) {
        return around(mover, place, place).stream()
                .filter(blocker -> isInside(gap.measure(mover, blocker, place.minus(blocker.position)), blocker))
                .toList();
    }

    /** In spawn order, so that no tie is settled by a slot. */
    private List<Blocker> around(Hull hull, Vector from, Vector to) {
        List<Blocker> around = blockers.along(hull, from, to).stream()
                .filter(counts)
                .distinct()
                .sorted(Blocker.BY_ID)
                .toList();
        around.forEach(blocker -> blocker.pose(time));
        return around;
    }
}
