package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Tells where one mover has room at one time of the move, and what lies between two places. */
final class Clearance {
    /** What a straight way passes through, the mildest first. Peers do not count: an actor may jump over its crowd. */
    enum Crossing {
        NOTHING,
        BLOCKER,
        FIXED_WALL
    }

    final Separation gap;
    final Hull mover;
    private final Surroundings surroundings;
    private final Predicate<Blocker> counts;
    private final double time;
    private final Hull centre = new Hull();

    Clearance(Separation gap, Hull mover, Surroundings surroundings, Predicate<Blocker> counts, double time) {
        this.gap = gap;
        this.mover = mover;
        this.surroundings = surroundings;
        this.counts = counts;
        this.time = time;
    }

    /** The same, as if these were the only blockers. */
    Clearance among(Predicate<Blocker> some) {
        return new Clearance(gap, mover, surroundings, counts.and(some), time);
    }

    boolean isFree(Vector place) {
        for (Blocker blocker : surroundings.along(mover, place, place)) {
            if (counts.test(blocker)) {
                blocker.pose(time);
                if (holds(blocker, mover, place)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Those that the mover would be inside. */
    List<Blocker> holding(Vector place) {
        List<Blocker> near = around(place, place);
        near.removeIf(blocker -> !holds(blocker, mover, place));
        return near;
    }

    /**
     * A fixed wall stops the whole mover, so that it fits through no slit. For other blockers, and for a wall that it
     * overlaps already, it is the centre that counts. A blocker that has the centre in it is left, and not crossed.
     */
    Crossing between(Vector from, Vector to) {
        Crossing worst = Crossing.NOTHING;
        List<Blocker> near = surroundings.along(mover, from, to);
        Vector centreFrom = mover.cornered ? from.plus(1, mover.centre()) : from;
        List<Blocker> overlapped = partsHolding(near, mover, from);
        List<Blocker> left = partsHolding(near, centre, centreFrom);
        for (Blocker blocker : near) {
            if (blocker.peer == null && counts.test(blocker) && !hasActorOf(left, blocker)) {
                blocker.pose(time);
                boolean whole = blocker.fixed && !holds(blocker, mover, from) && !hasPieceOf(overlapped, blocker);
                Hull hull = whole ? mover : centre;
                Vector start = whole ? from : centreFrom;
                if (!holds(blocker, hull, start)
                        && gap.enters(hull, blocker, start.minus(blocker.position), to.minus(from))) {
                    if (blocker.fixed) {
                        return Crossing.FIXED_WALL;
                    }
                    worst = Crossing.BLOCKER;
                }
            }
        }
        return worst;
    }

    /** A polygon's pieces are one blocker, so what holds for one of its parts bears on the others. */
    private List<Blocker> partsHolding(List<Blocker> near, Hull hull, Vector place) {
        var parts = new ArrayList<Blocker>();
        for (Blocker blocker : near) {
            if (blocker.isPart && blocker.peer == null) {
                blocker.pose(time);
                if (holds(blocker, hull, place)) {
                    parts.add(blocker);
                }
            }
        }
        return parts;
    }

    private static boolean hasActorOf(List<Blocker> parts, Blocker blocker) {
        return blocker.isPart && parts.stream().anyMatch(part -> part.actor == blocker.actor);
    }

    private static boolean hasPieceOf(List<Blocker> parts, Blocker blocker) {
        return blocker.isPart
                && parts.stream().anyMatch(part -> part.actor == blocker.actor && part.piece == blocker.piece);
    }

    /** In spawn order, so that no tie is settled by a slot. */
    List<Blocker> around(Vector from, Vector to) {
        var around = new ArrayList<>(surroundings.along(mover, from, to));
        around.removeIf(counts.negate());
        around.sort(Blocker.BY_ID);
        around.forEach(blocker -> blocker.pose(time));
        return around;
    }

    private boolean holds(Blocker blocker, Hull hull, Vector place) {
        return blocker.holdsAt(gap.measure(hull, blocker, place.minus(blocker.position)));
    }
}
