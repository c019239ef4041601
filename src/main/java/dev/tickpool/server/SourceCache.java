package dev.tickpool.server;

import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.WorldSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world's {@link WorldSource}, kept so that each request reads only the entries that have been added since the last. */
final class SourceCache {
    /** @param entries how many of that revision's entries the source covers */
    private record Known(String revision, int entries, WorldSource source) {}

    /** Requests may overwrite one another's, which at worst has some entries read twice. */
    private volatile @Nullable Known known;

    WorldSource read(WorldStore store, String revision) {
        Known before = known;
        if (before == null || !before.revision().equals(revision)) {
            before = new Known(revision, 1, WorldSource.of(store.start().scenario()));
        }
        List<Entry> added = store.entries(before.entries(), Long.MAX_VALUE);
        WorldSource source = before.source().after(added);
        known = new Known(revision, before.entries() + added.size(), source);
        return source;
    }

    void clear() {
        known = null;
    }
}
