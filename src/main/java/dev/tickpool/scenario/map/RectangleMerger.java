package dev.tickpool.scenario.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Joins rectangles into fewer that cover the same: first along rows, and then the rows that have the same ends. The
 * result does not depend on the order in which they came, so neither chunks nor formats change a world.
 */
final class RectangleMerger {
    /** Sides are rounded to this many steps a pixel, so that 0.1 + 0.2 meets 0.3. */
    private static final double STEPS = 1e9;

    private static final Comparator<Rectangle> BY_ROW = Comparator.comparingDouble(Rectangle::top)
            .thenComparingDouble(Rectangle::bottom)
            .thenComparingDouble(Rectangle::left);
    private static final Comparator<Rectangle> BY_COLUMN = Comparator.comparingDouble(Rectangle::left)
            .thenComparingDouble(Rectangle::right)
            .thenComparingDouble(Rectangle::top);

    private final List<Rectangle> rectangles = new ArrayList<>();

    /** Adds one that is moved by x and y. One that goes on from the last is joined at once, to save room. */
    void add(Rectangle own, double x, double y) {
        var moved = new Rectangle(
                rounded(own.left() + x), rounded(own.top() + y), rounded(own.right() + x), rounded(own.bottom() + y));
        append(rectangles, moved, RectangleMerger::meetInRow);
    }

    int size() {
        return rectangles.size();
    }

    /** From the top down. */
    List<Rectangle> merged() {
        List<Rectangle> rows = joined(rectangles, BY_ROW, RectangleMerger::meetInRow);
        List<Rectangle> blocks = joined(rows, BY_COLUMN, RectangleMerger::meetInColumn);
        return joined(blocks, BY_ROW, RectangleMerger::meetInRow);
    }

    private static List<Rectangle> joined(
            List<Rectangle> all, Comparator<Rectangle> order, BiPredicate<Rectangle, Rectangle> meet) {
        all.sort(order);
        var joined = new ArrayList<Rectangle>();
        all.forEach(next -> append(joined, next, meet));
        return joined;
    }

    private static void append(List<Rectangle> list, Rectangle next, BiPredicate<Rectangle, Rectangle> meet) {
        list.add(
                !list.isEmpty() && meet.test(list.getLast(), next)
                        ? list.removeLast().union(next)
                        : next);
    }

    private static boolean meetInRow(Rectangle a, Rectangle b) {
        return a.top() == b.top() && a.bottom() == b.bottom() && a.left() <= b.right() && b.left() <= a.right();
    }

    private static boolean meetInColumn(Rectangle a, Rectangle b) {
        return a.left() == b.left() && a.right() == b.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
    }

    private static double rounded(double pixels) {
        return pixels == Math.rint(pixels) ? pixels + 0.0 : Math.rint(pixels * STEPS) / STEPS + 0.0;
    }
}
