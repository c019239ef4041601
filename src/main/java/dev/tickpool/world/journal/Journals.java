package dev.tickpool.world.journal;

import java.util.List;
import java.util.Optional;

/**
 * Where journals are kept. A write is all or nothing, and is safe once it has returned. Any call may block, and
 * may throw {@link Unavailable}; a write that does so may still have happened.
 */
public interface Journals {
    /** The ids of all worlds. */
    List<String> worlds();

    /** Creates a world's journal, or replaces it whole. */
    void replace(String world, Journal journal);

    /** Adds an entry, which {@code index} others come before, and stores the summary with it. */
    void append(String world, int index, Entry entry, String summary);

    /** Moves the last entry to the tick and hash of this one, and stores the summary with it. */
    void moveLast(String world, Entry entry, String summary);

    void delete(String world);

    Optional<Journal> read(String world);

    /**
     * A part of a journal, at a cost that does not grow with the rest: the entries from that index on, up to and including
     * the first that ends after that tick. It is empty if there is no such world or index.
     */
    List<Entry> entries(String world, int from, long tick);

    /** The tick of the last entry. */
    Optional<Long> lastTick(String world);

    Optional<String> firstCommand(String world);

    Optional<String> summary(String world);

    /** Whether the last attempt to reach the journals worked. */
    boolean reachable();
}
