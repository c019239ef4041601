package dev.tickpool.world.journal;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.scenario.RequestParts;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import dev.tickpool.world.journal.Edit.PutType;
import dev.tickpool.world.journal.JournalCommand.Start;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Where a new world branches off a journal.
 *
 * @param tick null for the journal's end
 * @param files changed scripts, each under the name that errors give it
 */
public record Fork(@Nullable Long tick, Map<String, String> files) {
    /** The entries to replay. Their hashes are the old world's, and mean nothing for the new one. */
    public List<Entry> of(Journal journal) {
        long end = tick == null ? journal.tick() : tick;
        if (end > journal.tick()) {
            throw Refusal.conflict("cannot fork at tick " + end + ": the world is only at tick " + journal.tick());
        }
        var entries = new ArrayList<Entry>();
        addUpTo(end, journal.entries(), entries);
        if (!files.isEmpty()) {
            correct(entries);
        }
        return entries;
    }

    /** Adds the next of a journal's entries to those before them, up to that tick. A step that goes on past it is cut. */
    public static void addUpTo(long tick, List<Entry> next, List<Entry> entries) {
        for (Entry entry : next) {
            if (entry.tick() > tick) {
                if (entries.getLast().tick() < tick) {
                    entries.add(new Entry(entry.command(), tick, null));
                }
                return;
            }
            entries.add(entry);
        }
    }

    /** Each script replaces the latest version of its name. Those with new names are imports, and go to the start. */
    private void correct(List<Entry> entries) {
        var left = new TreeMap<>(files);
        var known = new TreeSet<String>();
        for (int index = entries.size() - 1; index >= 0 && !left.isEmpty(); index--) {
            Entry entry = entries.get(index);
            JournalCommand corrected = switch (CommandFormat.read(entry.command())) {
                case PutType(var name, var body, var codeOnly, var limits) -> {
                    Set<String> scripts =
                            WorldSource.scriptsOf(body, Map.of(name, body)).keySet();
                    known.addAll(scripts);
                    var own = new TreeMap<>(left);
                    own.keySet().retainAll(scripts);
                    left.keySet().removeAll(scripts);
                    yield new PutType(name, Node.of(withFiles(body, own)), codeOnly, limits);
                }
                case Start(var bundle, var seed, var params, var forkedFrom) -> {
                    Node body = Node.of(bundle);
                    known.addAll(WorldSource.scriptsOf(body, body.get("types").entries())
                            .keySet());
                    yield new Start(withFiles(body, left), seed, params, forkedFrom);
                }
                default -> null;
            };
            if (corrected != null) {
                entries.set(index, new Entry(CommandFormat.write(corrected), entry.tick(), null));
            }
        }
        if (Collections.disjoint(known, files.keySet())) {
            String name = files.keySet().iterator().next();
            throw new InputError(Suggestion.unknown("script", name, known), "files", Place.UNKNOWN);
        }
    }

    private static Map<String, @Nullable Object> withFiles(Node body, Map<String, String> changed) {
        var files = new TreeMap<>(filesOf(body));
        files.putAll(changed);
        var data = new LinkedHashMap<String, @Nullable Object>(body.object());
        data.put("files", files);
        return data;
    }

    private static Map<String, String> filesOf(Node body) {
        return RequestParts.files(body.get("files"), DocumentLimits.NONE);
    }
}
