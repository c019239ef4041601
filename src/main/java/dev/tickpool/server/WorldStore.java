package dev.tickpool.server;

import dev.tickpool.runner.Runaway;
import dev.tickpool.server.WorldState.AtFault;
import dev.tickpool.server.WorldState.ReadOnly;
import dev.tickpool.text.Json;
import dev.tickpool.world.journal.CommandFormat;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.JournalCommand.Start;
import dev.tickpool.world.journal.Journals;
import dev.tickpool.world.journal.ReleaseStamp;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** What is stored of one world. Any thread may read it, and is refused if there is nothing, or nothing yet. */
final class WorldStore {
    private final String id;
    private final Journals journals;
    private volatile @Nullable WorldLabel label;

    WorldStore(String id, Journals journals) {
        this.id = id;
        this.journals = journals;
    }

    String id() {
        return id;
    }

    Journals journals() {
        return journals;
    }

    Journal read() {
        return journals.read(id).orElseThrow(() -> Worlds.noSuch(id));
    }

    /** As {@link Journals#entries}. From index 0 there is always one. */
    List<Entry> entries(int from, long tick) {
        List<Entry> entries = journals.entries(id, from, tick);
        if (from == 0 && entries.isEmpty()) {
            throw Worlds.noSuch(id);
        }
        return entries;
    }

    /** As much of the journal as a fork at that tick needs; null is its end. */
    Journal upTo(@Nullable Long tick) {
        return Journal.of(entries(0, tick == null ? Long.MAX_VALUE : tick));
    }

    long lastTick() {
        return journals.lastTick(id).orElseThrow(() -> Worlds.noSuch(id));
    }

    Start start() {
        return (Start) CommandFormat.read(journals.firstCommand(id).orElseThrow(() -> Worlds.noSuch(id)));
    }

    /** It is kept, since a list of worlds would otherwise read all of their scripts each time. */
    WorldLabel label() {
        WorldLabel known = label;
        if (known == null) {
            known = WorldLabel.of(start());
            label = known;
        }
        return known;
    }

    String storedSummary() {
        return journals.summary(id).orElseThrow(() -> Worlds.noSuch(id));
    }

    /** As a client gets it. It is a tree, since an earlier release may have written other members. */
    ObjectNode summary(WorldState state) {
        ObjectNode summary = ReleaseStamp.removeFrom(tree(storedSummary()));
        return switch (state) {
            case ReadOnly(String reason) -> summary.put("readOnly", reason);
            case AtFault(Runaway cause) -> summary.put("readOnly", "its replay fails: " + cause.getMessage());
            default -> summary;
        };
    }

    void replace(Journal journal) {
        journals.replace(id, journal);
        label = null;
    }

    /** Stores another world's journal as it is, but for the id. */
    void adopt(Journal journal) {
        replace(new Journal(journal.entries(), Json.text(tree(journal.summary()).put("id", id))));
    }

    void delete() {
        journals.delete(id);
    }

    private static ObjectNode tree(String summary) {
        return (ObjectNode) Json.MAPPER.readTree(summary);
    }
}
