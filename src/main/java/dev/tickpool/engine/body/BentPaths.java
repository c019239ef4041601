package dev.tickpool.engine.body;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The paths of one type's bodies whose next move is not a straight step. Other bodies take no room here. */
public final class BentPaths {
    private final RowSet rows = new RowSet();
    private final Deque<BentPath> spare = new ArrayDeque<>(0);
    private BentPath[] byRow = {};

    public RowSet rows() {
        return rows;
    }

    public @Nullable BentPath of(int row) {
        return rows.contains(row) ? byRow[row] : null;
    }

    /** The row's path, emptied. */
    public BentPath begin(int row) {
        if (!rows.contains(row)) {
            if (row >= byRow.length) {
                byRow = Arrays.copyOf(byRow, 2 * row + 1);
            }
            rows.add(row);
            byRow[row] = spare.isEmpty() ? new BentPath() : spare.pop();
        }
        byRow[row].clear();
        return byRow[row];
    }

    /** Puts each body at its path's end, wherever its step took it, and forgets the paths. */
    void arrive(BodyColumns bodies) {
        for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
            BentPath path = byRow[row];
            bodies.setPosition(row, path.end(0), path.end(1), path.end(2));
            rows.remove(row);
            spare.push(path);
        }
    }
}
