package dev.tickpool.engine.collision.shape;

import java.util.Arrays;

/**
 * Finds targets by their rectangles, through a binary tree of the rectangles round them. It takes longer to build than a
 * {@link TargetGrid}, but has no cell size, so it suits targets and searches of any length.
 */
final class RectangleTree {
    /** Below this depth targets are halved as they lie, so that no spread of sizes can overflow the stack. */
    private static final int DEEPEST = 64;

    // A node's sides.
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int BOTTOM = 2;
    private static final int TOP = 3;
    private static final int SIDES = 4;

    /** The targets that the last search found. */
    final int[] found;

    /** Each node is followed by all that are below it, so a search needs no stack. */
    private final double[] sides;
    /** For each node: the first one that is not below it. For a leaf that is the very next. */
    private final int[] past;
    /** For each leaf: its target. */
    private final int[] targetAt;

    RectangleTree(Targets targets) {
        int nodes = Math.max(0, 2 * targets.size - 1);
        sides = new double[SIDES * nodes];
        past = new int[nodes];
        targetAt = new int[nodes];
        found = new int[targets.size];
        if (nodes > 0) {
            int[] order = new int[targets.size];
            Arrays.setAll(order, target -> target);
            double[][] bySide = {targets.minX, targets.maxX, targets.minY, targets.maxY};
            build(bySide, order, 0, order.length, 0, 0);
        }
    }

    /** Fills {@link #found} with those that overlap the rectangle, and gives their number. */
    int search(double left, double right, double bottom, double top) {
        int count = 0;
        for (int node = 0; node < past.length; ) {
            int at = SIDES * node;
            if (left <= sides[at + RIGHT]
                    && right >= sides[at + LEFT]
                    && bottom <= sides[at + TOP]
                    && top >= sides[at + BOTTOM]) {
                count = enter(node++, count);
            } else {
                node = past[node];
            }
        }
        return count;
    }

    /** As {@link #search}, for all that come within a distance, along x and y, of the way of a hull's position. */
    int searchAlong(Hull way, double distance) {
        int count = 0;
        for (int node = 0; node < past.length; ) {
            if (misses(way, distance, SIDES * node)) {
                node = past[node];
            } else {
                count = enter(node++, count);
            }
        }
        return count;
    }

    private int enter(int node, int count) {
        if (past[node] != node + 1) {
            return count;
        }
        found[count] = targetAt[node];
        return count + 1;
    }

    /** Whether the grown rectangle lies beyond the way's ends, or wholly to one side. An overflow misses nothing. */
    private boolean misses(Hull way, double distance, int at) {
        double left = sides[at + LEFT] - distance - way.x;
        double right = sides[at + RIGHT] + distance - way.x;
        double bottom = sides[at + BOTTOM] - distance - way.y;
        double top = sides[at + TOP] + distance - way.y;
        return left > Math.max(0, way.dx)
                || right < Math.min(0, way.dx)
                || bottom > Math.max(0, way.dy)
                || top < Math.min(0, way.dy)
                || Math.min(way.dx * bottom, way.dx * top) > Math.max(way.dy * left, way.dy * right)
                || Math.max(way.dx * bottom, way.dx * top) < Math.min(way.dy * left, way.dy * right);
    }

    /** Makes the node for a part of {@code order}, and all below it. */
    private void build(double[][] bySide, int[] order, int from, int to, int node, int depth) {
        past[node] = node + 2 * (to - from) - 1;
        int at = SIDES * node;
        if (to - from == 1) {
            targetAt[node] = order[from];
            for (int side = 0; side < SIDES; side++) {
                sides[at + side] = bySide[side][order[from]];
            }
            return;
        }
        int middle = depth < DEEPEST ? split(bySide, order, from, to) : from;
        if (middle == from || middle == to) {
            middle = (from + to) / 2;
        }
        int second = node + 2 * (middle - from);
        build(bySide, order, from, middle, node + 1, depth + 1);
        build(bySide, order, middle, to, second, depth + 1);
        for (int side = 0; side < SIDES; side++) {
            double one = sides[at + SIDES + side];
            double other = sides[SIDES * second + side];
            sides[at + side] = side == LEFT || side == BOTTOM ? Math.min(one, other) : Math.max(one, other);
        }
    }

    /**
     * Parts the targets by the side in which they differ most, and gives where the second part starts. Going by sides, and
     * not by centres, keeps a long wall out of the branches of the small ones round its middle, which it would stretch.
     */
    private static int split(double[][] bySide, int[] order, int from, int to) {
        double[] chosen = bySide[LEFT];
        double widest = 0;
        double cut = 0;
        for (double[] side : bySide) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int i = from; i < to; i++) {
                double value = side[order[i]];
                least = value < least ? value : least;
                most = value > most ? value : most;
            }
            if (most - least > widest) {
                widest = most - least;
                chosen = side;
                cut = least / 2 + most / 2;
            }
        }
        int middle = from;
        for (int i = from; i < to; i++) {
            int target = order[i];
            if (chosen[target] < cut) {
                order[i] = order[middle];
                order[middle++] = target;
            }
        }
        return middle;
    }
}
