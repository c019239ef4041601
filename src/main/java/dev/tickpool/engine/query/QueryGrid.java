package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.body.Doubles;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.shape.AxisCells;
import java.util.Arrays;

/**
 * The actors of one type, sorted into cells. It is built only once enough searches have come since the last move to
 * pay for it. An actor that changes after that is struck out and kept in a short list beside the cells. A type
 * that rests keeps its grid from tick to tick.
 */
final class QueryGrid {
    private static final int FEWEST_ACTORS = 32;
    private static final int SCANS_BEFORE_BUILDING = 6;
    private static final double ACTORS_PER_CELL = 2;
    private static final int SAMPLES = 32;
    private static final int LOOSE = -1;

    private final ActorType type;
    private final double[] sample = new double[SAMPLES];
    private AxisCells columns = new AxisCells(0, 0, 1);
    private AxisCells lines = columns;
    /** Where each cell's entries start. Those of one line of cells follow one another. */
    private int[] starts = {};

    private int[] rows = {};
    private double[] xs = {};
    private double[] ys = {};
    /** For each row: its entry plus one, {@link #LOOSE}, or 0 for neither. */
    private int[] places = {};

    private int[] loose = {};
    private int looseCount;
    private int entries;
    private int scans;
    private boolean built;
    private long stampAfterMove = ActorType.MOVING;

    QueryGrid(ActorType type) {
        this.type = type;
    }

    void afterMove() {
        long before = stampAfterMove;
        stampAfterMove = scans == 0 ? ActorType.MOVING : type.restStamp();
        if (stampAfterMove == ActorType.MOVING || stampAfterMove != before) {
            invalidate();
        }
    }

    private void invalidate() {
        built = false;
        scans = 0;
    }

    /** The actor was spawned, returned or moved by hand. */
    void changed(Actor actor) {
        if (!built) {
            return;
        }
        int row = actor.row();
        if (row >= places.length || looseCount == loose.length) {
            invalidate();
            return;
        }
        if (places[row] > 0) {
            int entry = places[row] - 1;
            if (actor.active() && cellOf(actor.x(), actor.y()) == cellOf(xs[entry], ys[entry])) {
                xs[entry] = actor.x();
                ys[entry] = actor.y();
                return;
            }
            xs[entry] = Double.NaN;
            places[row] = 0;
        }
        if (places[row] == 0 && actor.active()) {
            places[row] = LOOSE;
            loose[looseCount++] = row;
        }
    }

    void search(ProximitySearch search) {
        RowSet active = type.bodies().active();
        if (!built && active.size() >= FEWEST_ACTORS && ++scans > SCANS_BEFORE_BUILDING) {
            build(active);
        }
        if (!built) {
            for (int row = active.next(0); row >= 0; row = active.next(row + 1)) {
                search.consider(type, row);
            }
            return;
        }
        for (int i = 0; i < looseCount; i++) {
            if (active.contains(loose[i])) {
                search.consider(type, loose[i]);
            }
        }
        searchCells(search);
    }

    private void searchCells(ProximitySearch search) {
        // Any one actor bounds the search for the nearest, so it first looks in ever larger squares for one.
        int column = columns.of(search.x);
        int line = lines.of(search.y);
        int seen = -1;
        while (search.seeksFirst() && seen < Math.max(columns.count(), lines.count())) {
            seen = Math.max(1, 2 * seen);
            scan(search, column - seen, column + seen, line - seen, line + seen);
        }
        double reach = search.reach();
        int left = columns.of(search.x - reach);
        int right = columns.of(search.x + reach);
        int bottom = lines.of(search.y - reach);
        int top = lines.of(search.y + reach);
        if (reach == Double.POSITIVE_INFINITY) {
            scan(search, 0, columns.count(), 0, lines.count());
        } else if (left < column - seen || right > column + seen || bottom < line - seen || top > line + seen) {
            scan(search, left, right, bottom, top);
        }
    }

    private void scan(ProximitySearch search, int left, int right, int bottom, int top) {
        int first = Math.max(0, left);
        int past = Math.min(columns.count(), right + 1);
        for (int line = Math.max(0, bottom); line <= Math.min(lines.count() - 1, top); line++) {
            int end = starts[line * columns.count() + past];
            for (int entry = starts[line * columns.count() + first]; entry < end; entry++) {
                search.consider(type, rows[entry], xs[entry], ys[entry]);
            }
        }
    }

    private int cellOf(double x, double y) {
        return lines.of(y) * columns.count() + columns.of(x);
    }

    private void build(RowSet active) {
        type.watch();
        forgetEntries(active.size());
        int[] unsorted = new int[entries];
        for (int row = active.next(0), i = 0; row >= 0; row = active.next(row + 1)) {
            unsorted[i++] = row;
        }
        Doubles x = type.bodies().x().position();
        Doubles y = type.bodies().y().position();
        layOutCells(unsorted, x, y);
        int cells = columns.count() * lines.count();
        starts = new int[cells + 1];
        for (int row : unsorted) {
            starts[cellOf(x.get(row), y.get(row))]++;
        }
        for (int cell = 0; cell < cells; cell++) {
            starts[cell + 1] += starts[cell];
        }
        for (int row : unsorted) {
            int entry = --starts[cellOf(x.get(row), y.get(row))];
            rows[entry] = row;
            xs[entry] = x.get(row);
            ys[entry] = y.get(row);
            places[row] = entry + 1;
        }
        built = true;
    }

    private void forgetEntries(int newEntries) {
        for (int entry = 0; entry < entries; entry++) {
            places[rows[entry]] = 0;
        }
        for (; looseCount > 0; looseCount--) {
            places[loose[looseCount - 1]] = 0;
        }
        entries = newEntries;
        if (places.length < type.bodies().capacity()) {
            places = new int[type.bodies().capacity()];
        }
        if (rows.length < entries) {
            rows = new int[entries + entries / 4];
            xs = new double[rows.length];
            ys = new double[rows.length];
            loose = new int[16 + 2 * (int) Math.sqrt(entries)];
        }
    }

    /** Fits square cells to where nearly all of a sample lies. */
    private void layOutCells(int[] all, Doubles x, Doubles y) {
        double width = spread(all, x);
        double left = sample[1] - width * 0.05;
        double height = spread(all, y);
        double bottom = sample[1] - height * 0.05;
        double wanted = entries / ACTORS_PER_CELL;
        double side = Math.max(Math.sqrt(width * height / wanted), Math.max(width, height) / wanted);
        boolean usable = side > 1e-100 && side < 1e100;
        columns = usable ? new AxisCells(left, 1 / side, 1 + (int) (width / side)) : new AxisCells(0, 0, 1);
        lines = usable ? new AxisCells(bottom, 1 / side, 1 + (int) (height / side)) : columns;
    }

    private double spread(int[] all, Doubles position) {
        for (int i = 0; i < SAMPLES; i++) {
            // A large prime as the stride, so that actors spawned in a lattice are not all sampled from one column.
            sample[i] = position.get(all[(int) (i * 1_000_003L % all.length)]);
        }
        Arrays.sort(sample);
        return (sample[SAMPLES - 2] - sample[1]) * 1.12;
    }
}
