package dev.tickpool.engine.timer;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entries, filed under the tick in which they fall due. Adding and removing take constant time; a tick's own are
 * sorted when it comes, and only if they were not added in order.
 */
final class DueQueue<E extends DueEntry> {
    /** The entries of one tick, as they were added. */
    static final class Bucket {
        long tick;
        boolean inOrder;

        @Nullable
        DueEntry first;

        @Nullable
        DueEntry last;
    }

    private final Long2ObjectOpenHashMap<Bucket> buckets = new Long2ObjectOpenHashMap<>();
    private final Deque<Bucket> spareBuckets = new ArrayDeque<>();
    private final List<DueEntry> sorting = new ArrayList<>();
    private final Clock clock;
    private @Nullable Bucket lastUsed;
    private @Nullable Bucket current;

    DueQueue(Clock clock) {
        this.clock = clock;
    }

    /** Files it under the first later tick whose time is at least its due time. */
    void add(E entry) {
        if (entry.due < Clock.NEVER) {
            append(bucketOf(Math.max(clock.tick() + 1, Math.ceilDiv(entry.due, Clock.UNITS_PER_TICK))), entry);
        }
    }

    /** Whether it waits for a later tick than this, or for one that never comes. */
    boolean isForLater(E entry) {
        return entry.bucket == null ? entry.due >= Clock.NEVER : entry.bucket.tick > clock.tick();
    }

    /** Does nothing if it is not waiting. */
    void remove(E entry) {
        Bucket bucket = entry.bucket;
        if (bucket == null) {
            return;
        }
        if (entry.earlier == null) {
            bucket.first = entry.later;
        } else {
            entry.earlier.later = entry.later;
        }
        if (entry.later == null) {
            bucket.last = entry.earlier;
        } else {
            entry.later.earlier = entry.earlier;
        }
        entry.bucket = null;
        entry.earlier = null;
        entry.later = null;
        if (bucket.first == null) {
            close(bucket);
        }
    }

    /** Puts this tick's entries in order, for {@link #next}. */
    void beginTick() {
        Bucket bucket = buckets.get(clock.tick());
        current = bucket;
        if (bucket != null && !bucket.inOrder) {
            for (DueEntry each = bucket.first; each != null; each = each.later) {
                sorting.add(each);
            }
            sorting.sort(DueEntry.ORDER);
            bucket.first = null;
            bucket.last = null;
            for (int i = 0; i < sorting.size(); i++) {
                append(bucket, sorting.get(i));
            }
            sorting.clear();
        }
    }

    /** The first of this tick's entries that is still waiting. */
    @SuppressWarnings("unchecked") // Only add() brings entries in, and it takes an E.
    @Nullable
    E next() {
        return current == null ? null : (E) current.first;
    }

    private static void append(Bucket bucket, DueEntry entry) {
        DueEntry last = bucket.last;
        if (last == null) {
            bucket.first = entry;
            bucket.inOrder = true;
        } else {
            last.later = entry;
            bucket.inOrder &= DueEntry.ORDER.compare(last, entry) < 0;
        }
        entry.bucket = bucket;
        entry.earlier = last;
        entry.later = null;
        bucket.last = entry;
    }

    private Bucket bucketOf(long tick) {
        Bucket bucket = lastUsed != null && lastUsed.tick == tick ? lastUsed : buckets.get(tick);
        if (bucket == null) {
            bucket = spareBuckets.isEmpty() ? new Bucket() : spareBuckets.pop();
            bucket.tick = tick;
            buckets.put(tick, bucket);
        }
        lastUsed = bucket;
        return bucket;
    }

    private void close(Bucket bucket) {
        buckets.remove(bucket.tick);
        spareBuckets.push(bucket);
        if (lastUsed == bucket) {
            lastUsed = null;
        }
        if (current == bucket) {
            current = null;
        }
    }
}
