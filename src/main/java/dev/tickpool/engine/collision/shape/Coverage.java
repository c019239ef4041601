package dev.tickpool.engine.collision.shape;

/**
 * Tells in constant time that a rectangle of any size is clear of all targets, as those of most bullets are. It is a
 * summed-area table of the cells that any target covers.
 */
final class Coverage {
    private static final int CELLS_PER_TARGET = 64;
    private static final int MOST_CELLS_ALONG = 512;

    private final AxisCells columns;
    private final AxisCells lines;
    private final int width;
    /** For each corner of a cell: how many covered cells lie to its left and below it. */
    private final int[] sums;

    Coverage(Targets targets) {
        int along = Math.clamp((int) Math.sqrt((double) CELLS_PER_TARGET * targets.size), 4, MOST_CELLS_ALONG);
        columns = fit(targets.minX, targets.maxX, targets.size, along);
        lines = fit(targets.minY, targets.maxY, targets.size, along);
        width = along + 2;
        sums = new int[width * width];
        // Marks at its four corners add up to 1 in just the cells that a target covers, however many those are.
        for (int target = 0; target < targets.size; target++) {
            int left = columns.of(targets.minX[target]) + 1;
            int right = columns.of(targets.maxX[target]) + 2;
            int bottom = (lines.of(targets.minY[target]) + 1) * width;
            int top = (lines.of(targets.maxY[target]) + 2) * width;
            sums[bottom + left]++;
            sums[bottom + right]--;
            sums[top + left]--;
            sums[top + right]++;
        }
        addUp();
        for (int i = 0; i < sums.length; i++) {
            sums[i] = Math.min(1, sums[i]);
        }
        addUp();
    }

    /** False only if no target overlaps the rectangle. */
    boolean mayFind(double left, double right, double bottom, double top) {
        int first = columns.of(left);
        int past = columns.of(right) + 1;
        int below = lines.of(bottom) * width;
        int above = (lines.of(top) + 1) * width;
        return sums[above + past] - sums[above + first] != sums[below + past] - sums[below + first];
    }

    private void addUp() {
        for (int line = width; line < sums.length; line += width) {
            int inLine = 0;
            for (int at = line; at < line + width; at++) {
                inLine += sums[at];
                sums[at] = sums[at - width] + inLine;
            }
        }
    }

    /** The two outer cells stay empty, so that all beyond the targets is clear. */
    private static AxisCells fit(double[] starts, double[] ends, int size, int count) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            least = Math.min(least, starts[i]);
            most = Math.max(most, ends[i]);
        }
        double side = (most - least) / (count - 3);
        return new AxisCells(least - 1.5 * side, 1 / side, count);
    }
}
