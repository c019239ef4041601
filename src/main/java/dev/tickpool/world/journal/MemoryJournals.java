package dev.tickpool.world.journal;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The journals of worlds that are not durable. They end with the process. */
public final class MemoryJournals implements Journals {
    private final Map<String, Journal> journals = new HashMap<>();

    @Override
    public synchronized List<String> worlds() {
        return List.copyOf(journals.keySet());
    }

    @Override
    public synchronized CompletableFuture<Void> replace(String world, Journal journal) {
        journals.put(world, new Journal(new ArrayList<>(journal.entries()), journal.summary()));
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<Void> append(String world, int index, Entry entry, String summary) {
        List<Entry> entries = Objects.requireNonNull(journals.get(world)).entries();
        entries.add(entry);
        journals.put(world, new Journal(entries, summary));
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<Void> moveLast(String world, Entry entry, String summary) {
        List<Entry> entries = Objects.requireNonNull(journals.get(world)).entries();
        entries.set(entries.size() - 1, entry);
        journals.put(world, new Journal(entries, summary));
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<Void> delete(String world) {
        journals.remove(world);
        return completedFuture(null);
    }

    @Override
    public synchronized CompletableFuture<Optional<Journal>> read(String world) {
        return completedFuture(Optional.ofNullable(journals.get(world))
                .map(journal -> new Journal(List.copyOf(journal.entries()), journal.summary())));
    }

    @Override
    public synchronized CompletableFuture<Optional<String>> summary(String world) {
        return completedFuture(Optional.ofNullable(journals.get(world)).map(Journal::summary));
    }

    @Override
    public boolean reachable() {
        return true;
    }
}
