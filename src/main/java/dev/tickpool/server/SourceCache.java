package dev.tickpool.server;

import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world's {@link Source}, kept so that each request reads only the entries that have been added since the last. */
final class SourceCache {
    /** @param entries how many of that revision's entries the source covers */
    private record Known(String revision, int entries, Source source) {}

    /** Requests may overwrite one another's, which at worst has some entries read twice. */
    private volatile @Nullable Known known;

    Source read(WorldStore store, String revision) {
        Known before = known;
        if (before == null || !before.revision().equals(revision)) {
            before = new Known(revision, 1, Source.of(store.start().scenario()));
        }
        List<Entry> added = store.entries(before.entries(), Long.MAX_VALUE);
        Source source = before.source().after(added);
        known = new Known(revision, before.entries() + added.size(), source);
        return source;
    }

    void clear() {
        known = null;
    }
}
