package dev.tickpool.tool.size.trace;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** The ids that were returned last, which tell a double return from a stray one. To keep them all would not stream. */
final class RecentReturns {
    private static final int AT_LEAST = 250_000;

    private LongSet newer = new LongOpenHashSet();
    private LongSet older = new LongOpenHashSet();

    void add(long id) {
        if (newer.size() == AT_LEAST) {
            LongSet spare = older;
            spare.clear();
            older = newer;
            newer = spare;
        }
        newer.add(id);
    }

    boolean has(long id) {
        return newer.contains(id) || older.contains(id);
    }
}
