package dev.tickpool.engine.path.ground;

import java.util.Collection;
import java.util.function.ToDoubleFunction;

/** Square cells that cover the plane. Those of the first and last row and column go on without end. */
record Cells(double left, double bottom, double size, int columns, int rows) {
    /** Takes a cell's index, and gives false to stop. */
    interface Visitor {
        boolean visit(int cell);
    }

    /** About one cell to a side. The outermost hundredth is left to the border, so that strays do not stretch the rest. */
    static Cells fitting(Collection<Side> sides) {
        if (sides.isEmpty()) {
            return new Cells(0, 0, 1, 1, 1);
        }
        double[] xs = sorted(sides, side -> side.from().x());
        double[] ys = sorted(sides, side -> side.from().y());
        int count = xs.length;
        int strays = count / 100;
        double width = xs[count - 1 - strays] - xs[strays];
        double height = ys[count - 1 - strays] - ys[strays];
        double evenly = Math.max(Math.sqrt(width * height / count), Math.max(width, height) / count);
        double size = Math.max(1.5 * evenly, sorted(sides, Side::radius)[count / 2]);
        return new Cells(xs[strays], ys[strays], size, (int) (width / size) + 1, (int) (height / size) + 1);
    }

    private static double[] sorted(Collection<Side> sides, ToDoubleFunction<Side> measure) {
        return sides.stream().mapToDouble(measure).sorted().toArray();
    }

    int count() {
        return columns * rows;
    }

    int column(double x) {
        return Math.clamp((long) ((x - left) / size), 0, columns - 1);
    }

    int row(double y) {
        return Math.clamp((long) ((y - bottom) / size), 0, rows - 1);
    }

    int index(int column, int row) {
        return row * columns + column;
    }

    /** Visits, from a to b, every cell within the border of the segment. False if the visitor stopped it. */
    boolean along(double ax, double ay, double bx, double by, double border, Visitor visitor) {
        int stepX = bx < ax ? -1 : 1;
        int stepY = by < ay ? -1 : 1;
        int first = column(ax - stepX * border);
        int last = column(bx + stepX * border);
        for (int column = first; ; column += stepX) {
            double middle = left + (column + 0.5) * size;
            double half = stepX * (size / 2 + border);
            double enters = column == first || ax == bx ? 0 : share(ax, bx, middle - half);
            double leaves = column == last || ax == bx ? 1 : share(ax, bx, middle + half);
            int row = row(ay + enters * (by - ay) - stepY * border);
            int end = row(ay + leaves * (by - ay) + stepY * border) + stepY;
            for (; row != end; row += stepY) {
                if (!visitor.visit(index(column, row))) {
                    return false;
                }
            }
            if (column == last) {
                return true;
            }
        }
    }

    private static double share(double from, double to, double at) {
        double share = (at - from) / (to - from);
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }
}
