package dev.tickpool.world.journal;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Where journals are kept. A write is all or nothing, and is safe once its future completes. A future that fails does
 * so with {@link Unavailable}, and its write may still have happened.
 */
public interface Journals {
    /** The ids of all worlds. It may block. */
    List<String> worlds();

    /** Creates a world's journal, or replaces it whole. */
    CompletableFuture<Void> replace(String world, Journal journal);

    /** Adds an entry at the end, or moves the last one to a new tick and hash; and stores the summary with it. */
    CompletableFuture<Void> put(String world, int index, Entry entry, String summary);

    CompletableFuture<Void> delete(String world);

    CompletableFuture<Optional<Journal>> read(String world);

    CompletableFuture<Optional<String>> summary(String world);

    /** Whether the last attempt to reach the journals worked. */
    boolean reachable();
}
