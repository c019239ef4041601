package dev.tickpool.engine.body;

import java.util.Arrays;

/**
 * A move that is not one straight line: points at times from 0 to 1, with even motion from each to the next. Two points
 * at the same time are a jump.
 */
public final class BentPath {
    private static final int TIME = 3;
    private static final int WIDTH = 4;

    private double[] cells = new double[4 * WIDTH];
    private int points;

    public void clear() {
        points = 0;
    }

    public void add(double time, double x, double y, double z) {
        int at = points++ * WIDTH;
        if (at == cells.length) {
            cells = Arrays.copyOf(cells, 2 * at);
        }
        cells[at] = x;
        cells[at + 1] = y;
        cells[at + 2] = z;
        cells[at + TIME] = time;
    }

    public void copy(BentPath other) {
        points = other.points;
        if (cells.length < points * WIDTH) {
            cells = new double[other.cells.length];
        }
        System.arraycopy(other.cells, 0, cells, 0, points * WIDTH);
    }

    public int points() {
        return points;
    }

    public double time(int point) {
        return cells[point * WIDTH + TIME];
    }

    /** The axes are 0, 1 and 2. */
    public double coordinate(int point, int axis) {
        return cells[point * WIDTH + axis];
    }

    public double end(int axis) {
        return coordinate(points - 1, axis);
    }

    /** The point from which the body is on its way just after this time; for time 1, just before. */
    public int legAt(double time) {
        int low = 0;
        for (int high = points - 1; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (time(middle) <= time && time(middle) < 1) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public double at(int leg, double time, int axis) {
        return time == time(leg + 1)
                ? coordinate(leg + 1, axis)
                : coordinate(leg, axis) + pace(leg, axis) * (time - time(leg));
    }

    /** How far a whole move would go at this leg's velocity. */
    public double pace(int leg, int axis) {
        return (coordinate(leg + 1, axis) - coordinate(leg, axis)) / (time(leg + 1) - time(leg));
    }

    /** The coordinate that is furthest towards the sign. */
    public double furthest(int axis, int sign) {
        double furthest = Double.NEGATIVE_INFINITY;
        for (int point = 0; point < points; point++) {
            furthest = Math.max(furthest, sign * coordinate(point, axis));
        }
        return sign * furthest;
    }
}
