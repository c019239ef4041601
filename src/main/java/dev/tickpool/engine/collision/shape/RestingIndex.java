package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;

/**
 * The colliders of one type by place, kept for as long as they rest, as a level's walls do. Blocking, contacts and queries
 * all share it. It may be searched only while it {@link #isReady}; a caller that has to do without says what that cost,
 * and the index is built once it would have paid for itself.
 */
public final class RestingIndex {
    /** Fewer are as quickly read one by one. */
    private static final int FEWEST_ACTORS = 32;
    /** A build costs about as much as reading every collider this many times. */
    private static final int READS_PER_BUILD = 8;
    /** The exact test of a long way rounds by up to the root of a double's precision, times the way's length. */
    private static final double ROUNDING = 1e-7;

    private final ActorType type;
    private final Targets targets = new Targets();
    private RectangleTree tree = new RectangleTree(targets);
    private Coverage coverage = new Coverage(targets);
    private long stamp = ActorType.MOVING;
    private long editsSeen;
    private long readSinceEdit;

    private RestingIndex(ActorType type) {
        this.type = type;
    }

    public static RestingIndex of(ActorType type) {
        return type.shared(RestingIndex.class, RestingIndex::new);
    }

    /** Whether it holds the type's enabled colliders as they are now. */
    public boolean isReady() {
        if (editsSeen != type.bodies().edits()) {
            editsSeen = type.bodies().edits();
            readSinceEdit = 0;
        }
        if (type.activeCount() < FEWEST_ACTORS || readSinceEdit < (long) READS_PER_BUILD * type.activeCount()) {
            return false;
        }
        long now = type.restStamp();
        if (now != ActorType.MOVING && now != stamp) {
            targets.clear();
            targets.addAll(type);
            tree = new RectangleTree(targets);
            coverage = new Coverage(targets);
            stamp = now;
        }
        return now != ActorType.MOVING;
    }

    /** Notes that a caller has read so many colliders itself, because the index was not ready. */
    public void missed(int colliders) {
        readSinceEdit += colliders;
    }

    public boolean isEmpty() {
        return targets.size == 0;
    }

    /** False only if {@link #search} would find nothing. */
    public boolean mayFind(double left, double right, double bottom, double top) {
        return coverage.mayFind(left, right, bottom, top);
    }

    /** How many colliders have rectangles that overlap this one. They are {@link #found} until the next search. */
    public int search(double left, double right, double bottom, double top) {
        return coverage.mayFind(left, right, bottom, top) ? tree.search(left, right, bottom, top) : 0;
    }

    /** As {@link #search}, for those that a hull may touch on its straight way. */
    public int searchAlong(Hull hull) {
        double size = Math.abs(hull.x) + Math.abs(hull.y) + Math.abs(hull.dx) + Math.abs(hull.dy) + Math.abs(hull.dz);
        return tree.searchAlong(hull, hull.extent() + ROUNDING * (size + hull.extent()));
    }

    /** They come in no order. */
    public Actor found(int index) {
        return targets.actors[tree.found[index]];
    }

    /** It is read anew, since even a move by 0 turns a position of -0 into 0. */
    public Hull foundHull(int index) {
        Hull hull = targets.hulls[tree.found[index]];
        hull.load(found(index));
        return hull;
    }
}
