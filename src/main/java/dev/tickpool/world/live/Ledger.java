package dev.tickpool.world.live;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.world.journal.Command;
import dev.tickpool.world.journal.Commands;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journals;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The open end of a loaded world's journal. Steps in a row that bring no input share one entry, so a world that only
 * runs keeps a short journal. After a write has failed the ledger is wrong, and is dropped with the simulation.
 */
final class Ledger {
    private final String world;
    private final Journals journals;
    private final ServerLimits limits;
    private int length;
    private long bytes;
    private Entry last;
    private boolean lastRanTicks;
    private Report report;

    Ledger(String world, Journals journals, ServerLimits limits, List<Entry> entries, Report report) {
        this.world = world;
        this.journals = journals;
        this.limits = limits;
        this.report = report;
        length = entries.size();
        bytes = entries.stream().mapToLong(Entry::size).sum();
        last = entries.getLast();
        lastRanTicks = length > 1 && entries.get(length - 2).tick() < last.tick();
    }

    /** A command for which the journal has room. */
    record Slot(String command, boolean extendsLast) {}

    /** The world after the last entry. */
    Report report() {
        return report;
    }

    Slot reserve(Command command) {
        var slot = new Slot(
                Commands.write(command), lastRanTicks && command instanceof Command.Step step && step.input() == null);
        if (!slot.extendsLast()) {
            checkRoom(limits, length + 1, bytes + new Entry(slot.command(), 0, null).size());
        }
        return slot;
    }

    static void checkRoom(ServerLimits limits, int entries, long bytes) {
        String full = "the world's journal is full; reset it, or fork it at an earlier tick";
        if (entries > limits.journalEntries()) {
            throw Refusal.limit("journalEntries", limits.journalEntries(), full);
        }
        if (bytes > limits.journalBytes()) {
            throw Refusal.limit("journalBytes", limits.journalBytes(), full);
        }
    }

    CompletableFuture<Void> record(Slot slot, Report after) {
        report = after;
        return slot.extendsLast()
                ? moveLast(new Entry(last.command(), after.tick(), after.hash()))
                : append(new Entry(slot.command(), after.tick(), after.hash()));
    }

    /** For the ticks that a failed step completed, whose hash went with the simulation. */
    CompletableFuture<Void> recordUnhashed(Slot slot, long tick) {
        return append(new Entry(slot.command(), tick, null));
    }

    /** Stores the hash and the summary that a replay found for such an entry. */
    CompletableFuture<Void> settle() {
        return moveLast(last);
    }

    private CompletableFuture<Void> append(Entry entry) {
        length++;
        bytes += entry.size();
        lastRanTicks = entry.tick() > last.tick();
        last = entry;
        return journals.append(world, length - 1, entry, report.stored());
    }

    private CompletableFuture<Void> moveLast(Entry entry) {
        last = entry;
        return journals.moveLast(world, entry, report.stored());
    }
}
