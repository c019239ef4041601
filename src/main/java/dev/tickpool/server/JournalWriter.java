package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.text.Json;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.CommandFormat;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.JournalCommand;
import dev.tickpool.world.journal.ReleaseStamp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds a running world's commands to its journal. Steps in a row that bring no input share one entry, so a world that only
 * runs keeps a short journal. After a write has failed the writer may disagree with what is stored, and must be dropped.
 */
final class JournalWriter {
    /** A command for which the journal has room. */
    record Slot(String command, boolean extendsLast) {}

    /** What is kept of the last summary. Its {@code output} can be large, and takes least room as text. */
    private record Latest(@Nullable String stopped, List<PoolReport> pools, String json) {}

    private final WorldStore store;
    private final ServerLimits limits;
    private int length;
    private long bytes;
    private boolean lastRanTicks;
    private volatile Entry last;
    private volatile Latest latest;

    JournalWriter(WorldStore store, ServerLimits limits, Replay.Result replayed) {
        this.store = store;
        this.limits = limits;
        List<Entry> entries = replayed.entries();
        length = entries.size();
        bytes = bytesOf(entries);
        last = entries.getLast();
        lastRanTicks = length > 1 && entries.get(length - 2).tick() < last.tick();
        latest = latest(store, replayed.summary());
    }

    long tick() {
        return last.tick();
    }

    @Nullable
    String stopped() {
        return latest.stopped();
    }

    List<PoolReport> pools() {
        return latest.pools();
    }

    /** As JSON, with an empty log. */
    String summary() {
        return latest.json();
    }

    /** Every write names this release, since the whole journal has replayed to its hashes under this release's rules. */
    String storedSummary() {
        return ReleaseStamp.addTo(summary());
    }

    /** The summary that was last recorded, as JSON with its request's log. */
    String answer(Summary recorded) {
        return recorded.log().isEmpty() ? summary() : json(store, recorded);
    }

    Slot reserve(JournalCommand command) {
        var slot = new Slot(
                CommandFormat.write(command),
                lastRanTicks && command instanceof JournalCommand.Step step && step.input() == null);
        if (!slot.extendsLast()) {
            checkRoom(limits, length + 1, bytes + new Entry(slot.command(), 0, null).size());
        }
        return slot;
    }

    void record(Slot slot, Summary after) {
        latest = latest(store, after);
        if (slot.extendsLast()) {
            last = new Entry(last.command(), after.tick(), after.hash());
            settle();
        } else {
            append(new Entry(slot.command(), after.tick(), after.hash()));
        }
    }

    /** For the ticks that a failed step completed, whose hash was lost with the world. */
    void recordUnhashed(Slot slot, long tick) {
        append(new Entry(slot.command(), tick, null));
    }

    /** Stores how far the last entry has come, or the hash that a replay has found for it. */
    void settle() {
        store.journals().moveLast(store.id(), last, storedSummary());
    }

    private void append(Entry entry) {
        store.journals().append(store.id(), length++, entry, storedSummary());
        bytes += entry.size();
        lastRanTicks = entry.tick() > last.tick();
        last = entry;
    }

    static void checkRoom(ServerLimits limits, List<Entry> entries) {
        checkRoom(limits, entries.size(), bytesOf(entries));
    }

    private static void checkRoom(ServerLimits limits, int entries, long bytes) {
        String full = "the world's journal is full; reset it, or fork it at an earlier tick";
        if (entries > limits.journalEntries()) {
            throw Refusal.limit("journalEntries", limits.journalEntries(), full);
        }
        if (bytes > limits.journalBytes()) {
            throw Refusal.limit("journalBytes", limits.journalBytes(), full);
        }
    }

    private static long bytesOf(List<Entry> entries) {
        return entries.stream().mapToLong(Entry::size).sum();
    }

    private static Latest latest(WorldStore store, Summary summary) {
        return new Latest(summary.stopped(), summary.pools(), json(store, summary.withoutLog()));
    }

    private static String json(WorldStore store, Summary summary) {
        return Json.text(new Summary.Named(store.id(), summary));
    }
}
