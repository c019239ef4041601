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

    /** Adds an entry, which {@code index} others come before, and stores the summary with it. */
    CompletableFuture<Void> append(String world, int index, Entry entry, String summary);

    /** Moves the last entry to the tick and hash of this one, and stores the summary with it. */
    CompletableFuture<Void> moveLast(String world, Entry entry, String summary);

    CompletableFuture<Void> delete(String world);

    CompletableFuture<Optional<Journal>> read(String world);

    CompletableFuture<Optional<String>> summary(String world);

    /** Whether the last attempt to reach the journals worked. */
    boolean reachable();
}
