package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds places for the actors of a heap, as from one spawn point. It goes outwards over a lattice, round walls and through
 * doors, and each actor goes on from where the one before found its place. So a heap costs as much as it has actors, where
 * a search from its middle for each would cost the square.
 */
final class Spreading {
    /** The lattice is a little wider than the actors, so that they do not touch. */
    private static final double AIR = 1.01;

    private static final double FINEST = 1e-3;

    /** In steps of the lattice from its origin. */
    private record Spot(int x, int y) {
        static final Comparator<Spot> NEAREST = Comparator.<Spot>comparingLong(
                        spot -> (long) spot.x * spot.x + (long) spot.y * spot.y)
                .thenComparingLong(Spot::key);

        long key() {
            return CrowdGrid.key(x, y);
        }
    }

    private final Vector origin;
    private final List<String> blockedBy;
    private final double width;
    private final double height;
    private final int mostSpots;
    private final LongOpenHashSet reached = new LongOpenHashSet();
    private final PriorityQueue<Spot> untried = new PriorityQueue<>(Spot.NEAREST);

    /** How many actors it has had no place for. */
    int misses;

    Spreading(BlockedMove first, int mostSpots) {
        origin = first.position();
        blockedBy = first.actor().blockedBy();
        width = widthOf(first.hull());
        height = heightOf(first.hull());
        this.mostSpots = mostSpots;
        reach(new Spot(0, 0));
    }

    /** Whether the actor is of about the same size, and stands where this has already been. */
    boolean serves(BlockedMove move, Clearance clearance) {
        Vector at = move.position();
        var nearest = new Spot(
                (int) Math.rint((at.x() - origin.x()) / width), (int) Math.rint((at.y() - origin.y()) / height));
        return reached.contains(nearest.key())
                && at.z() == origin.z()
                && fits(widthOf(move.hull()), width)
                && fits(heightOf(move.hull()), height)
                && blockedBy.equals(move.actor().blockedBy())
                && clearance.between(at, placeOf(nearest)) == Clearance.Crossing.NOTHING;
    }

    /** Null if the room is full. */
    @Nullable
    Vector nextPlace(Clearance clearance) {
        for (Spot spot = untried.poll(); spot != null; spot = untried.poll()) {
            Vector place = placeOf(spot);
            for (Spot next : List.of(
                    new Spot(spot.x + 1, spot.y),
                    new Spot(spot.x - 1, spot.y),
                    new Spot(spot.x, spot.y + 1),
                    new Spot(spot.x, spot.y - 1))) {
                if (reached.size() < mostSpots
                        && !reached.contains(next.key())
                        && clearance.between(place, placeOf(next)) == Clearance.Crossing.NOTHING) {
                    reach(next);
                }
            }
            if (clearance.isFree(place)) {
                return place;
            }
        }
        return null;
    }

    private void reach(Spot spot) {
        reached.add(spot.key());
        untried.add(spot);
    }

    private Vector placeOf(Spot spot) {
        return new Vector(origin.x() + spot.x * width, origin.y() + spot.y * height, origin.z());
    }

    private static boolean fits(double size, double step) {
        return size <= step && size > step / 2;
    }

    private static double widthOf(Hull hull) {
        return Math.max(FINEST, AIR * (hull.reachX(-1) + hull.reachX(1) + 2 * hull.radius));
    }

    private static double heightOf(Hull hull) {
        return Math.max(FINEST, AIR * (hull.reachY(-1) + hull.reachY(1) + 2 * hull.radius));
    }
}
