package dev.tickpool.engine.model;

import java.util.ArrayList;
import java.util.List;

/** One life of an actor in the model. Times are in ticks, of which there are ten a second. */
final class Life {
    final int id;
    final NaivePool pool;
    final int slot;
    final List<Ticker> tickers = new ArrayList<>();
    boolean active = true;
    int holds;
    /** 0 for never. */
    long endsAt;

    Life(int id, NaivePool pool, int slot) {
        this.id = id;
        this.pool = pool;
        this.slot = slot;
    }

    String type() {
        return pool.spec.type();
    }
}
