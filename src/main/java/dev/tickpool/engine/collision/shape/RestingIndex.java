package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.body.RowSet;

/**
 * The colliders of one type by place, kept for as long as they rest, as a level's walls do. Blocking, contacts and queries
 * all share it. It may be searched only while it {@link #isReady}; a caller that has to do without says what that cost,
 * and the index is built once it would have paid for itself.
 *
 * <p>A wall that is built, moved or knocked down does not cost a whole build. Searches pass over the edited rows in the
 * main tree, and find them in a small second one, the patch.
 */
public final class RestingIndex {
    /** Fewer are as quickly read one by one. */
    private static final int FEWEST_ACTORS = 32;
    /** A build costs about as much as reading each of its colliders this many times. */
    private static final int READS_PER_BUILD = 8;
    /** The exact test of a long way rounds by up to the root of a double's precision, times the way's length. */
    private static final double ROUNDING = 1e-7;

    /** The colliders of some rows, as they were when it was last filled. */
    private static final class Layer {
        final Targets targets = new Targets();
        RectangleTree tree = new RectangleTree(targets);
        Coverage coverage = new Coverage(targets);

        void fill(ActorType type, RowSet rows) {
            targets.clear();
            targets.addRows(type, rows);
            tree = new RectangleTree(targets);
            coverage = new Coverage(targets);
        }

        boolean mayFind(double left, double right, double bottom, double top) {
            return targets.size > 0 && coverage.mayFind(left, right, bottom, top);
        }

        int search(double left, double right, double bottom, double top) {
            return mayFind(left, right, bottom, top) ? tree.search(left, right, bottom, top) : 0;
        }
    }

    private final ActorType type;
    private final Layer main = new Layer();
    private final Layer patch = new Layer();

    /** The rows that the main tree is wrong about. Before its first build, those are all the active ones. */
    private RowSet edited;
    /** The rows of all the patches since that build. Once those have cost as much as a build, one is made. */
    private long rowsPatched;

    private long stamp = ActorType.MOVING;
    private long editsSeen;
    /** The reads that an index would have saved since it was last brought up to date. */
    private long credit;

    private boolean paidFor;
    private int foundInMain;

    private RestingIndex(ActorType type) {
        this.type = type;
        edited = type.bodies().active();
    }

    public static RestingIndex of(ActorType type) {
        return type.shared(RestingIndex.class, RestingIndex::new);
    }

    /**
     * Whether it holds the type's enabled colliders as they are now.
     *
     * @param readsWithout how many colliders the caller knows that it must read if not
     */
    public boolean isReady(int readsWithout) {
        if (editsSeen != type.bodies().edits()) {
            // Each edit would have cost a patch, so a type that keeps changing never earns a build.
            credit = Math.max(0, credit - READS_PER_BUILD * (type.bodies().edits() - editsSeen));
            editsSeen = type.bodies().edits();
            paidFor = false;
        }
        long cost = (long) READS_PER_BUILD * Math.min(edited.size(), type.activeCount());
        paidFor |= credit + readsWithout >= cost;
        if (type.activeCount() < FEWEST_ACTORS || !paidFor) {
            return false;
        }
        long now = type.restStamp();
        if (now != ActorType.MOVING && now != stamp) {
            update();
            stamp = now;
        }
        return now != ActorType.MOVING;
    }

    private void update() {
        credit = 0;
        rowsPatched += edited.size();
        if (rowsPatched >= type.activeCount()) {
            main.fill(type, type.bodies().active());
            edited = type.bodies().trackEdits();
            rowsPatched = 0;
        }
        patch.fill(type, edited);
    }

    /** Notes that a caller has read so many colliders itself, because the index was not ready. */
    public void missed(int colliders) {
        credit += colliders;
    }

    /** True only if no search would find anything. */
    public boolean isEmpty() {
        return main.targets.size == 0 && patch.targets.size == 0;
    }

    /** False only if {@link #search} would find nothing. */
    public boolean mayFind(double left, double right, double bottom, double top) {
        return main.mayFind(left, right, bottom, top) || patch.mayFind(left, right, bottom, top);
    }

    /** How many colliders have rectangles that overlap this one. They are {@link #found} until the next search. */
    public int search(double left, double right, double bottom, double top) {
        foundInMain = keepUnedited(main.search(left, right, bottom, top));
        return foundInMain + patch.search(left, right, bottom, top);
    }

    /** As {@link #search}, for those that a hull may touch on its straight way. */
    public int searchAlong(Hull hull) {
        double size = Math.abs(hull.x) + Math.abs(hull.y) + Math.abs(hull.dx) + Math.abs(hull.dy) + Math.abs(hull.dz);
        double distance = hull.extent() + ROUNDING * (size + hull.extent());
        foundInMain = keepUnedited(main.tree.searchAlong(hull, distance));
        return foundInMain + patch.tree.searchAlong(hull, distance);
    }

    /** Of what the main tree has found. Gives how many are left. */
    private int keepUnedited(int count) {
        int[] found = main.tree.found;
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!edited.contains(main.targets.actors[found[i]].row())) {
                found[kept++] = found[i];
            }
        }
        return kept;
    }

    /** They come in no order. */
    public Actor found(int index) {
        return layerOf(index).targets.actors[targetOf(index)];
    }

    /** It is read anew, since even a move by 0 turns a position of -0 into 0. */
    public Hull foundHull(int index) {
        Hull hull = layerOf(index).targets.hulls[targetOf(index)];
        hull.load(found(index));
        return hull;
    }

    private Layer layerOf(int index) {
        return index < foundInMain ? main : patch;
    }

    private int targetOf(int index) {
        return index < foundInMain ? main.tree.found[index] : patch.tree.found[index - foundInMain];
    }
}
