package dev.tickpool.engine.body;

import org.jspecify.annotations.Nullable;

/** The positions, velocities and angles of one type's actors. */
public final class BodyColumns {
    /** Up to this size no number of ticks can carry a position to infinity, so moves need no check. */
    private static final double TAME = 1e150;

    private final AxisColumns x = new AxisColumns();
    private final AxisColumns y = new AxisColumns();
    private final AxisColumns z = new AxisColumns();
    private final Doubles angle = new Doubles();
    private final Doubles life = new Doubles();
    private final RowSet active = new RowSet();
    private final RowSet scaled = new RowSet();
    private final Turns turns = new Turns();
    private final BentPaths paths = new BentPaths();
    private final double tickRate;
    private int capacity;
    private long edits;
    /** Null until {@link #trackEdits} is called. All other rows are at rest. */
    private @Nullable RowSet editedRows;

    private boolean flat = true;
    private boolean tame = true;

    public BodyColumns(int tickRate) {
        this.tickRate = tickRate;
    }

    public AxisColumns x() {
        return x;
    }

    public AxisColumns y() {
        return y;
    }

    public AxisColumns z() {
        return z;
    }

    public Doubles angle() {
        return angle;
    }

    public Turns turns() {
        return turns;
    }

    public BentPaths paths() {
        return paths;
    }

    /** For scripts: the id of each row's actor, negated once that life has ended. */
    public Doubles life() {
        return life;
    }

    public RowSet active() {
        return active;
    }

    /** The active rows whose time scale is not 1. */
    public RowSet scaled() {
        return scaled;
    }

    public int capacity() {
        return capacity;
    }

    /** Whether every z and vz has always been 0, so that loops can leave that axis out. */
    public boolean flat() {
        return flat;
    }

    /** Whether a move is sure to leave every position finite. */
    public boolean tame() {
        return tame;
    }

    /** Rises with every change to a body, apart from a move by its step and from what scripts write into the columns. */
    public long edits() {
        return edits;
    }

    /** For a change to a body that is kept elsewhere, such as its shape. */
    public void edited(int row) {
        edits++;
        if (editedRows != null && !editedRows.contains(row)) {
            editedRows.add(row);
        }
    }

    /** Gives an empty set, which gains each row that is edited until the next call. All must be {@link #atRest}. */
    public RowSet trackEdits() {
        editedRows = new RowSet();
        return editedRows;
    }

    /** Whether the next move leaves every active body as it is. */
    public boolean atRest() {
        RowSet rows = editedRows == null || editedRows.size() > active.size() ? active : editedRows;
        for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
            boolean moves = x.steps()[row] != 0 || y.steps()[row] != 0 || z.steps()[row] != 0 || turns.by(row) != 0;
            if (moves && active.contains(row)) {
                return false;
            }
        }
        return true;
    }

    public void growTo(int rows) {
        x.growTo(rows);
        y.growTo(rows);
        z.growTo(rows);
        angle.growTo(rows);
        life.growTo(rows);
        capacity = rows;
    }

    public void setPosition(int row, double newX, double newY, double newZ) {
        note(row, newX, newY, newZ);
        x.position().set(row, newX);
        y.position().set(row, newY);
        if (!flat) {
            z.position().set(row, newZ);
        }
    }

    public void setAngle(int row, double degrees) {
        edited(row);
        angle.set(row, degrees);
    }

    public void setVelocity(int row, double vx, double vy, double vz) {
        note(row, vx, vy, vz);
        x.setVelocity(row, vx, tickRate);
        y.setVelocity(row, vy, tickRate);
        if (!flat) {
            z.setVelocity(row, vz, tickRate);
        }
    }

    /** Overrides what the next move adds to one body. */
    public void setStep(int row, double dx, double dy, double dz) {
        note(row, dx, dy, dz);
        x.steps()[row] = dx;
        y.steps()[row] = dy;
        z.steps()[row] = dz;
    }

    /** Takes in the vx and vy that scripts wrote straight into the columns. */
    public void refreshSteps() {
        for (int from = active.next(0), to; from >= 0; from = active.next(to)) {
            to = active.endOfRun(from);
            x.refreshSteps(from, to, tickRate);
            y.refreshSteps(from, to, tickRate);
        }
    }

    public void move(int from, int to) {
        x.move(from, to);
        y.move(from, to);
        if (!flat) {
            z.move(from, to);
        }
    }

    /** Once all rows have moved. */
    public void endMove() {
        paths.arrive(this);
        if (turns.clear()) {
            edits++;
        }
    }

    private void note(int row, double alongX, double alongY, double alongZ) {
        edited(row);
        if (alongZ != 0) {
            flat = false;
        }
        if (!(Math.abs(alongX) + Math.abs(alongY) + Math.abs(alongZ) <= TAME)) {
            tame = false;
        }
    }
}
