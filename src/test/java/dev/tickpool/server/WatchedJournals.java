package dev.tickpool.server;

import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.MemoryJournals;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Journals in memory that count the entries read from them, and can act just before a whole journal is read. */
final class WatchedJournals implements Journals {
    private final Journals journals = new MemoryJournals();
    private final AtomicInteger entriesRead = new AtomicInteger();
    private volatile Runnable beforeWholeRead = () -> {};

    int entriesReadBy(Runnable request) {
        entriesRead.set(0);
        request.run();
        return entriesRead.get();
    }

    void beforeWholeRead(Runnable action) {
        beforeWholeRead = action;
    }

    @Override
    public Optional<Journal> read(String world) {
        beforeWholeRead.run();
        Optional<Journal> journal = journals.read(world);
        journal.ifPresent(whole -> entriesRead.addAndGet(whole.entries().size()));
        return journal;
    }

    @Override
    public List<Entry> entries(String world, int from, long tick) {
        List<Entry> entries = journals.entries(world, from, tick);
        entriesRead.addAndGet(entries.size());
        return entries;
    }

    @Override
    public List<String> worlds() {
        return journals.worlds();
    }

    @Override
    public void replace(String world, Journal journal) {
        journals.replace(world, journal);
    }

    @Override
    public void append(String world, int index, Entry entry, String summary) {
        journals.append(world, index, entry, summary);
    }

    @Override
    public void moveLast(String world, Entry entry, String summary) {
        journals.moveLast(world, entry, summary);
    }

    @Override
    public void delete(String world) {
        journals.delete(world);
    }

    @Override
    public Optional<Long> lastTick(String world) {
        return journals.lastTick(world);
    }

    @Override
    public Optional<String> firstCommand(String world) {
        return journals.firstCommand(world);
    }

    @Override
    public Optional<String> summary(String world) {
        return journals.summary(world);
    }

    @Override
    public boolean reachable() {
        return journals.reachable();
    }
}
