package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.body.BodyColumns;
import java.util.Arrays;

/**
 * Finds the targets near a rectangle. Its cells wrap around in both directions, so it covers all of space however the
 * targets are spread. Each target is filed, grown by the size of a usual probe, in every cell that it then covers, so
 * that such a probe looks in one cell only.
 */
public final class TargetGrid {
    /**
     * A rectangle that spans more cells than this along an axis is quicker to test against everything. It would also
     * wrap around the smallest grid, and be found twice.
     */
    private static final int WIDEST = 8;

    private static final int CELLS_PER_TARGET = 4;
    /** The map of filled cells takes a bit for each, and so can afford to wrap this many doublings further out. */
    private static final int WIDER_MAP = 3;

    private static final int SAMPLES = 16;
    private static final int NONE = 0;

    private final Targets targets;
    private int[] heads = {};
    private long[] filled = {};
    /** Two ints a node: its target, and the next node of its cell. */
    private int[] nodes = new int[64];

    private int nodesEnd;
    private int[] wide = {};
    private int wideCount;
    private int[] lastProbe = {};
    private int probes;
    private int shift;
    private double perUnit;
    private double probeSide;
    /** The targets that the last probe found. */
    public int[] found = {};

    public TargetGrid(Targets targets) {
        this.targets = targets;
    }

    /** For probes by actors of this type. */
    public void build(ActorType probing) {
        int size = targets.size;
        double sides = 0;
        for (int i = 0; i < size; i++) {
            sides += Math.sqrt(Math.max(targets.maxX[i] - targets.minX[i], targets.maxY[i] - targets.minY[i]));
        }
        // A mean of roots, so that one huge target does not size the cells for all.
        probeSide = usualSide(probing);
        perUnit = 1 / ((sides / size) * (sides / size) + probeSide);
        shift = Math.clamp((33 - Integer.numberOfLeadingZeros(size * CELLS_PER_TARGET - 1)) / 2, 3, 10);
        int cells = 1 << (2 * shift);
        int words = (cells << (2 * WIDER_MAP)) / Long.SIZE;
        if (heads.length < cells) {
            heads = new int[cells];
            filled = new long[words];
        }
        if (wide.length < 2 * size) {
            wide = new int[4 * size];
            found = new int[4 * size];
            lastProbe = new int[4 * size];
        }
        Arrays.fill(heads, 0, cells, NONE);
        Arrays.fill(filled, 0, words, 0);
        Arrays.fill(lastProbe, 0, size, 0);
        nodesEnd = 2;
        wideCount = 0;
        probes = 0;
        for (int target = 0; target < size; target++) {
            file(target);
        }
    }

    /** Whether it is about as quick for this type's probes as one that was built for them. */
    public boolean suits(ActorType probing) {
        double side = usualSide(probing);
        return side <= probeSide && probeSide <= 2 * side;
    }

    /** 0 if {@link #probe} would find nothing, and else 1. As a number it can be used with no branch to mispredict. */
    public int mayFind(double left, double right, double bottom, double top) {
        if (right - left > probeSide || top - bottom > probeSide || wideCount > 0) {
            return 1;
        }
        int bit = index(cell(left), cell(bottom), shift + WIDER_MAP);
        return (int) (filled[bit >>> 6] >>> bit) & 1;
    }

    /** Fills {@link #found}, and gives how many it holds. */
    public int probe(double left, double right, double bottom, double top) {
        if (right - left > probeSide || top - bottom > probeSide) {
            return probeLarge(left, right, bottom, top);
        }
        int count = 0;
        for (int node = heads[index(cell(left), cell(bottom), shift)]; node != NONE; node = nodes[node + 1]) {
            if (targets.overlaps(nodes[node], left, right, bottom, top)) {
                found[count++] = nodes[node];
            }
        }
        return addWide(count, left, right, bottom, top);
    }

    private int probeLarge(double left, double right, double bottom, double top) {
        int count = 0;
        if (isWide(left, right, bottom, top)) {
            for (int target = 0; target < targets.size; target++) {
                if (targets.overlaps(target, left, right, bottom, top)) {
                    found[count++] = target;
                }
            }
            return count;
        }
        probes++;
        for (long y = cell(bottom); y <= cell(top); y++) {
            for (long x = cell(left); x <= cell(right); x++) {
                for (int node = heads[index(x, y, shift)]; node != NONE; node = nodes[node + 1]) {
                    int target = nodes[node];
                    if (lastProbe[target] != probes && targets.overlaps(target, left, right, bottom, top)) {
                        lastProbe[target] = probes;
                        found[count++] = target;
                    }
                }
            }
        }
        return addWide(count, left, right, bottom, top);
    }

    private int addWide(int before, double left, double right, double bottom, double top) {
        int count = before;
        for (int i = 0; i < wideCount; i++) {
            if (targets.overlaps(wide[i], left, right, bottom, top)) {
                found[count++] = wide[i];
            }
        }
        return count;
    }

    private void file(int target) {
        double left = targets.minX[target] - probeSide;
        double bottom = targets.minY[target] - probeSide;
        if (isWide(left, targets.maxX[target], bottom, targets.maxY[target])) {
            wide[wideCount++] = target;
            return;
        }
        for (long y = cell(bottom); y <= cell(targets.maxY[target]); y++) {
            for (long x = cell(left); x <= cell(targets.maxX[target]); x++) {
                if (nodesEnd == nodes.length) {
                    nodes = Arrays.copyOf(nodes, 2 * nodesEnd);
                }
                nodes[nodesEnd] = target;
                nodes[nodesEnd + 1] = heads[index(x, y, shift)];
                heads[index(x, y, shift)] = nodesEnd;
                nodesEnd += 2;
                int bit = index(x, y, shift + WIDER_MAP);
                filled[bit >>> 6] |= 1L << bit;
            }
        }
    }

    /** A side that holds the swept collider of nearly every actor of the type, judged from a few. */
    private static double usualSide(ActorType type) {
        BodyColumns bodies = type.bodies();
        double step = 0;
        int row = bodies.active().next(0);
        for (int i = 0; i < SAMPLES && row >= 0; i++) {
            step = Math.max(
                    step,
                    Math.abs(bodies.x().steps()[row]) + Math.abs(bodies.y().steps()[row]));
            row = bodies.active().next(row + 1 + type.activeCount() / SAMPLES);
        }
        return (2 * type.reach() + step) * 1.01;
    }

    private boolean isWide(double left, double right, double bottom, double top) {
        return cell(right) - cell(left) >= WIDEST || cell(top) - cell(bottom) >= WIDEST;
    }

    /** Never falls as the position rises, which is all that the grid's correctness needs. */
    private long cell(double position) {
        return (int) (position * perUnit + 0x1p30);
    }

    private static int index(long x, long y, int shift) {
        int mask = (1 << shift) - 1;
        return ((int) y & mask) << shift | ((int) x & mask);
    }
}
