package dev.tickpool.world.journal;

import java.util.List;

/**
 * All that is kept of a world.
 *
 * @param entries the first starts the world
 * @param summary the latest summary, as JSON, without a log and with its {@link ReleaseStamp}
 */
public record Journal(List<Entry> entries, String summary) {
    /** Of entries that are yet to be replayed, and so have no summary. */
    public static Journal of(List<Entry> entries) {
        return new Journal(entries, "{}");
    }

    public JournalCommand.Start start() {
        return (JournalCommand.Start) CommandFormat.read(entries.getFirst().command());
    }

    public long tick() {
        return entries.getLast().tick();
    }
}
