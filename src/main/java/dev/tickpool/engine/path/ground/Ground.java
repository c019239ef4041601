package dev.tickpool.engine.path.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The sides of all obstacles, in a grid. It tells where a walker's centre may stand and go. */
public final class Ground {
    private static final Side[] NONE = {};

    private final Set<Side> sides = new LinkedHashSet<>();
    private Cells cells = Cells.fitting(sides);
    private Side[][] byCell = {NONE};
    private Area extent = Area.NOWHERE;
    private double widestRadius;
    private int fittedTo;
    private long visits;

    public void change(List<Side> removed, List<Side> added) {
        for (Side side : removed) {
            sides.remove(side);
            rewrite(
                    side,
                    here -> Arrays.stream(here).filter(other -> other != side).toArray(Side[]::new));
        }
        sides.addAll(added);
        if (sides.size() > 2 * fittedTo) {
            refit();
        } else {
            added.forEach(this::file);
        }
    }

    private void refit() {
        fittedTo = sides.size();
        cells = Cells.fitting(sides);
        byCell = new Side[cells.count()][];
        Arrays.fill(byCell, NONE);
        sides.forEach(this::file);
    }

    private void file(Side side) {
        extent = extent.with(side.area());
        widestRadius = Math.max(widestRadius, side.radius());
        rewrite(side, here -> {
            Side[] more = Arrays.copyOf(here, here.length + 1);
            more[here.length] = side;
            return more;
        });
    }

    private void rewrite(Side side, UnaryOperator<Side[]> change) {
        cells.along(side.from().x(), side.from().y(), side.to().x(), side.to().y(), side.radius(), cell -> {
            byCell[cell] = change.apply(byCell[cell]);
            return true;
        });
    }

    public boolean isEmpty() {
        return sides.isEmpty();
    }

    /** No side reaches out of it. */
    public Area extent() {
        return extent;
    }

    /** No side has a greater one. */
    public double widestRadius() {
        return widestRadius;
    }

    /** A distance within which there are usually a few sides. */
    public double grain() {
        return cells.size();
    }

    /** Whether a walker that is free at a can go straight to b. */
    public boolean isClear(double ax, double ay, double bx, double by) {
        return cells.along(ax, ay, bx, by, 0, cell -> {
            for (Side side : byCell[cell]) {
                if (side.blocks(ax, ay, bx, by)) {
                    return false;
                }
            }
            return true;
        });
    }

    public boolean isClear(Place from, Place to) {
        return isClear(from.x(), from.y(), to.x(), to.y());
    }

    /** Whether a walker can stand there. */
    public boolean isFree(Place place) {
        return isClear(place, place) && !isInside(place.x(), place.y());
    }

    /** Going right from outside all obstacles, one leaves as many as one enters. */
    private boolean isInside(double x, double y) {
        int left = 0;
        for (Side side : sidesIn(List.of(new Area(x, y, Double.POSITIVE_INFINITY, y)))) {
            boolean rises = side.to().y() > y;
            if (rises != (side.from().y() > y) && rises == (side.out(x, y) < 0)) {
                left += rises ? 1 : -1;
            }
        }
        return left > 0;
    }

    /** Each side that reaches into any of the areas, once, and some that are merely near. */
    public List<Side> sidesIn(List<Area> areas) {
        var found = new ArrayList<Side>(64);
        visits++;
        for (Area area : areas) {
            int first = cells.column(area.left());
            int last = cells.column(area.right());
            for (int row = cells.row(area.bottom()), top = cells.row(area.top()); row <= top; row++) {
                for (int column = first; column <= last; column++) {
                    for (Side side : byCell[cells.index(column, row)]) {
                        if (side.visit != visits && side.area().meets(area)) {
                            side.visit = visits;
                            found.add(side);
                        }
                    }
                }
            }
        }
        return found;
    }
}
