package dev.tickpool.engine.actor;

import dev.tickpool.engine.body.Ints;

/**
 * The actors that tick in one group, as handles in memory that scripts share, so that one call ticks a whole run of
 * them. Whoever ticks a run keeps the cursor on the actor that is running, and reads the end anew after each.
 */
public final class Lineup {
    // The script runtime's tick loop knows this layout.
    private static final int CURSOR = 0;
    private static final int END = 1;
    private static final int FIRST = 2;

    private final Actors actors;
    private final Ints cells = new Ints();
    private double dt;

    public Lineup(Actors actors) {
        this.actors = actors;
    }

    public Ints cells() {
        return cells;
    }

    public void resize(int size) {
        cells.ensure(FIRST + size);
    }

    public void set(int position, int handle) {
        cells.set(FIRST + position, handle);
    }

    /** A removed entry is negative, and still tells which actor it was. */
    public void remove(int position) {
        cells.set(FIRST + position, ~cells.get(FIRST + position));
    }

    public boolean removed(int position) {
        return cells.get(FIRST + position) < 0;
    }

    /** Sets up a run, with the cursor just before it. */
    public void open(int from, int to, double runDt) {
        cells.set(CURSOR, FIRST + from - 1);
        cells.set(END, FIRST + to);
        dt = runDt;
    }

    public double dt() {
        return dt;
    }

    /** Moves the cursor to the next actor of the run; false when there is none. */
    public boolean next() {
        for (int at = cells.get(CURSOR) + 1; at < cells.get(END); at++) {
            cells.set(CURSOR, at);
            if (cells.get(at) >= 0) {
                return true;
            }
        }
        return false;
    }

    public int position() {
        return cells.get(CURSOR) - FIRST;
    }

    public Actor current() {
        int handle = cells.get(Math.max(FIRST, cells.get(CURSOR)));
        return actors.byHandle(handle < 0 ? ~handle : handle);
    }

    /** Ends the run once the current actor is done. */
    void pause() {
        cells.set(END, 0);
    }
}
