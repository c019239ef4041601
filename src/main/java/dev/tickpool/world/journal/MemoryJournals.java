package dev.tickpool.world.journal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The journals of worlds that are not durable. They end with the process. */
public final class MemoryJournals implements Journals {
    private final Map<String, Journal> journals = new HashMap<>();

    @Override
    public synchronized List<String> worlds() {
        return List.copyOf(journals.keySet());
    }

    @Override
    public synchronized void replace(String world, Journal journal) {
        journals.put(world, new Journal(new ArrayList<>(journal.entries()), journal.summary()));
    }

    @Override
    public synchronized void append(String world, int index, Entry entry, String summary) {
        List<Entry> entries = Objects.requireNonNull(journals.get(world)).entries();
        entries.add(entry);
        journals.put(world, new Journal(entries, summary));
    }

    @Override
    public synchronized void moveLast(String world, Entry entry, String summary) {
        List<Entry> entries = Objects.requireNonNull(journals.get(world)).entries();
        entries.set(entries.size() - 1, entry);
        journals.put(world, new Journal(entries, summary));
    }

    @Override
    public synchronized void delete(String world) {
        journals.remove(world);
    }

    @Override
    public synchronized Optional<Journal> read(String world) {
        return Optional.ofNullable(journals.get(world))
                .map(journal -> new Journal(List.copyOf(journal.entries()), journal.summary()));
    }

    @Override
    public synchronized List<Entry> entries(String world, int from, long tick) {
        Journal journal = journals.get(world);
        var part = new ArrayList<Entry>();
        for (int index = from; journal != null && index < journal.entries().size(); index++) {
            part.add(journal.entries().get(index));
            if (part.getLast().tick() > tick) {
                break;
            }
        }
        return part;
    }

    @Override
    public synchronized Optional<Long> lastTick(String world) {
        return Optional.ofNullable(journals.get(world)).map(Journal::tick);
    }

    @Override
    public synchronized Optional<String> summary(String world) {
        return Optional.ofNullable(journals.get(world)).map(Journal::summary);
    }

    @Override
    public synchronized Optional<String> firstCommand(String world) {
        return Optional.ofNullable(journals.get(world))
                .map(journal -> journal.entries().getFirst().command());
    }

    @Override
    public boolean reachable() {
        return true;
    }
}
