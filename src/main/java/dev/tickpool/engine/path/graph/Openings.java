package dev.tickpool.engine.path.graph;

import it.unimi.dsi.fastutil.doubles.DoubleArrayList;

/** The bearings in which nothing has yet been found to block the view. */
final class Openings {
    private static final double ROUNDING = 1e-12;

    /** The start and the end of each opening, in order. None spans two quadrants. */
    private final DoubleArrayList ends = DoubleArrayList.of(0, 1, 1, 2, 2, 3, 3, 4);

    int count() {
        return ends.size() / 2;
    }

    double start(int opening) {
        return ends.getDouble(2 * opening);
    }

    double end(int opening) {
        return ends.getDouble(2 * opening + 1);
    }

    boolean includes(double bearing) {
        for (int i = 0; i < count(); i++) {
            double near = Heading.near(bearing, start(i));
            if (near >= start(i) - ROUNDING && near <= end(i) + ROUNDING) {
                return true;
            }
        }
        return false;
    }

    /** The two may lie outside 0 to 4. */
    void close(double from, double to) {
        double turns = 4 * Math.floor(from / 4);
        cut(from - turns, to - turns);
        if (to - turns > 4) {
            cut(from - turns - 4, to - turns - 4);
        }
    }

    private void cut(double from, double to) {
        for (int i = count() - 1; i >= 0 && end(i) > from; i--) {
            double start = start(i);
            double end = end(i);
            if (start >= to) {
                continue;
            }
            ends.removeElements(2 * i, 2 * i + 2);
            if (end > to) {
                ends.add(2 * i, end);
                ends.add(2 * i, to);
            }
            if (start < from) {
                ends.add(2 * i, from);
                ends.add(2 * i, start);
            }
        }
    }
}
