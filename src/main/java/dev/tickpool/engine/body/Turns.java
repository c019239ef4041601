package dev.tickpool.engine.body;

import java.util.Arrays;

/**
 * The turns that one type's bodies have made since the last move, for the next to sweep. Most types look the same from
 * every side, so nothing is kept until {@link #track} is called.
 */
public final class Turns {
    private final RowSet turned = new RowSet();
    private double[] from = {};
    private double[] by = {};
    private boolean tracked;

    public void track() {
        tracked = true;
    }

    /** Notes that a body is about to turn from this angle. */
    public void add(int row, double angle, double degrees) {
        if (!tracked) {
            return;
        }
        if (row >= by.length) {
            from = Arrays.copyOf(from, 2 * row + 1);
            by = Arrays.copyOf(by, from.length);
        }
        if (!turned.contains(row)) {
            turned.add(row);
            from[row] = angle;
            by[row] = 0;
        }
        by[row] += degrees;
    }

    /** In degrees, counter-clockwise, and not wrapped. */
    public double by(int row) {
        return turned.contains(row) ? by[row] : 0;
    }

    /** The angle at which the turn began. It is kept, since the present angle less the turn would round otherwise. */
    public double from(int row, double present) {
        return turned.contains(row) ? from[row] : present;
    }

    /** For a jump to another angle. */
    public void forget(int row) {
        if (turned.contains(row)) {
            turned.remove(row);
        }
    }

    /** False if there were none. */
    public boolean clear() {
        boolean any = turned.size() > 0;
        for (int row = turned.next(0); row >= 0; row = turned.next(row + 1)) {
            turned.remove(row);
        }
        return any;
    }
}
