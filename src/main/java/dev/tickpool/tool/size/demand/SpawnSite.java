package dev.tickpool.tool.size.demand;

import org.jspecify.annotations.Nullable;

/** A place in the game that spawns from one pool. */
final class SpawnSite {
    /** That of a life which is not yet measured. */
    static final SpawnSite NONE = new SpawnSite(null);

    /** Null for all the spawns whose place is not known. */
    final @Nullable String where;

    boolean hadReturns;

    SpawnSite(@Nullable String where) {
        this.where = where;
    }
}
