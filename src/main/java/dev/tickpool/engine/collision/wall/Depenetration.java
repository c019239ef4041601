package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest free place for a mover that is inside blockers. The way out of one may lead into the next, as in a
 * wall of tiles, so several are tried. A way through another blocker is the last resort, however short, and one
 * through a fixed wall is none.
 */
final class Depenetration {
    private static final List<Vector> AXES =
            List.of(new Vector(1, 0, 0), new Vector(-1, 0, 0), new Vector(0, 1, 0), new Vector(0, -1, 0));
    /** The degrees between two directions that are tried all round. */
    private static final double APART = 7.5;

    private static final int HALVINGS = 12;
    private static final List<Vector> ALL_ROUND = IntStream.range(0, 48)
            .mapToObj(i -> new Vector(Degrees.cos(APART * i), Degrees.sin(APART * i), 0))
            .toList();
    private static final List<Vector> UPRIGHT = List.of(new Vector(0, 0, 1), new Vector(0, 0, -1));

    private static final int MOST_PUSHES = 8;
    private static final int MOST_NORMALS = 4;
    private static final int MOST_CROSSED = 4096;

    /** A way through more of a crowd than this is left to {@link Spreading}. */
    private static final int MOST_PEERS_CROSSED = 3;

    private final Clearance clearance;
    private final Separation gap;
    private final Hull mover;
    private final Vector start;
    private @Nullable Vector best;
    private double shortest = Double.POSITIVE_INFINITY;
    private boolean crosses = true;

    private Depenetration(Clearance clearance, Vector start) {
        this.clearance = clearance;
        gap = clearance.gap;
        mover = clearance.mover;
        this.start = start;
    }

    /** Null if none is found. */
    static @Nullable Vector freePlace(Clearance clearance, Vector start) {
        return new Depenetration(clearance, start).find();
    }

    /** For a mover with no free place: it had better overlap its crowd than a blocker, and a blocker than a fixed wall. */
    static Vector leastSqueezed(Clearance clearance, Vector start) {
        Vector place = freePlace(clearance.among(blocker -> blocker.peer == null), start);
        place = place == null ? freePlace(clearance.among(blocker -> blocker.fixed), start) : place;
        return place == null ? start : place;
    }

    private @Nullable Vector find() {
        // No way out of several is shorter than the way out of the deepest.
        boolean several = push() > 1 || crosses;
        if (several) {
            directions().forEach(this::march);
        }
        // The way out of a polygon's piece may be across a seam, which says nothing of the way out of the polygon.
        boolean inPieces =
                several && clearance.holding(start).stream().anyMatch(each -> each.isPart && each.peer == null);
        if (crosses || inPieces) {
            ALL_ROUND.forEach(this::march);
        }
        if (inPieces) {
            refine();
            straighten();
        }
        return best;
    }

    /** Tries ever closer to each side of the best way so far, which finds the nearest place in a hollow's corner. */
    private void refine() {
        double by = APART;
        for (int i = 0; i < HALVINGS && best != null; i++) {
            double angle = Degrees.of(best.x() - start.x(), best.y() - start.y());
            by /= 2;
            march(new Vector(Degrees.cos(angle + by), Degrees.sin(angle + by), 0));
            march(new Vector(Degrees.cos(angle - by), Degrees.sin(angle - by), 0));
        }
    }

    /** The best way so far may meet a polygon's side aslant, and the way straight at that side is then shorter. */
    private void straighten() {
        Vector place = best;
        if (place == null) {
            return;
        }
        for (Blocker blocker : clearance.around(place, place)) {
            if (blocker.isPart && gap.measure(mover, blocker, place.minus(blocker.position)) <= blocker.skin) {
                march(gap.normal());
            }
        }
    }

    /**
     * Pushes the mover out of the deepest blocker again and again, which finds the way out of a corner. Gives the
     * number of pushes.
     */
    private int push() {
        Vector place = start;
        for (int pushes = 0; pushes < MOST_PUSHES; pushes++) {
            Vector furthest = Vector.ZERO;
            for (Blocker blocker : clearance.holding(place)) {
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
        for (Blocker blocker : clearance.around(start, start)) {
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
        int peers = 0;
        for (int crossed = 0; crossed < MOST_CROSSED && (crosses || distance < shortest); crossed++) {
            Vector place = start.plus(distance, direction);
            List<Blocker> holding = clearance.holding(place);
            if (holding.isEmpty()) {
                offer(place);
                return;
            }
            peers += holding.stream().anyMatch(blocker -> blocker.peer != null) ? 1 : 0;
            if (peers > MOST_PEERS_CROSSED || clearance.between(start, place) == Clearance.Crossing.FIXED_WALL) {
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
        Clearance.Crossing crossing = clearance.between(start, place);
        boolean through = crossing != Clearance.Crossing.NOTHING;
        if (crossing != Clearance.Crossing.FIXED_WALL && (through == crosses ? distance < shortest : crosses)) {
            best = place;
            shortest = distance;
            crosses = through;
        }
    }
}
