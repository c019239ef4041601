package dev.tickpool.world.journal;

import java.util.List;

/**
 * All that is kept of a world.
 *
 * @param entries the first starts the world
 * @param summary the latest summary, as JSON, without a log
 */
public record Journal(List<Entry> entries, String summary) {
    public long tick() {
        return entries.getLast().tick();
    }
}
