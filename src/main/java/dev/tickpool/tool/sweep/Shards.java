package dev.tickpool.tool.sweep;

import dev.tickpool.text.InputError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of a sweep's shards, checked to be all of one sweep, each once and each complete. */
public final class Shards {
    private static final int MISSING_NAMED = 20;

    private record Part(Path file, ShardStamp stamp, RowFormat format, Set<String> variedKeys) {}

    private final Map<Integer, Part> parts = new HashMap<>();
    private final Path folder;
    private final Part first;

    /** Reads every file through, so that a refusal comes before anything is written. */
    public Shards(Path folder, List<Path> files) {
        this.folder = folder;
        // A shard has no rows where there are more shards than runs.
        var found = files.stream().map(this::check).filter(Objects::nonNull).toList();
        if (found.isEmpty()) {
            throw new InputError("there is nothing to merge: no file has a row");
        }
        first = found.getFirst();
        found.forEach(this::add);
        requireAll();
    }

    private @Nullable Part check(Path file) {
        var rows = RowReader.open(folder, file);
        var row = rows.next();
        if (row == null) {
            return null;
        }
        var stamp = ShardStamp.of(row);
        if (stamp == null) {
            throw new InputError(file + " is not a shard: it was not written by sweep --shard");
        }
        for (String column : row.cells().keySet()) {
            if (!Columns.isKnown(column)) {
                throw new InputError(file + " has been edited: no sweep writes a column '" + column + "'");
            }
        }
        var part = new Part(file, stamp, rows.format(), row.vary().keySet());
        var shard = stamp.shard();
        int count = 0;
        for (; row != null; row = rows.next()) {
            var expected = new ShardStamp(shard, shard.index() + count++ * shard.count(), stamp.runs(), stamp.sweep());
            if (!expected.equals(ShardStamp.of(row)) || expected.run() >= stamp.runs()) {
                throw rows.error("a row is missing, repeated or foreign: its shard column says '"
                        + row.text(Columns.SHARD) + "' where '" + expected + "' belongs");
            }
        }
        if (count < shard.share(stamp.runs())) {
            throw new InputError(file + ": shard " + shard + " is incomplete, with " + count + " of its "
                    + shard.share(stamp.runs()) + " runs; run it again");
        }
        return part;
    }

    private void add(Part part) {
        var stamp = part.stamp();
        if (!stamp.sweep().equals(first.stamp().sweep())
                || stamp.runs() != first.stamp().runs()) {
            throw new InputError(part.file() + " is foreign: it is from a different sweep than " + first.file()
                    + " (the scenario, a script, --set, --ticks, --seeds or --vary differs)");
        }
        if (stamp.shard().count() != first.stamp().shard().count()) {
            throw new InputError(part.file() + " is foreign: it is shard " + stamp.shard() + ", and " + first.file()
                    + " is shard " + first.stamp().shard());
        }
        var twin = parts.put(stamp.shard().index(), part);
        if (twin != null) {
            throw new InputError("shard " + stamp.shard() + " is repeated: both " + twin.file() + " and " + part.file()
                    + " hold it");
        }
    }

    private void requireAll() {
        int count = first.stamp().shard().count();
        String missing = IntStream.range(0, Math.min(count, runs()))
                .filter(index -> !parts.containsKey(index))
                .limit(MISSING_NAMED)
                .mapToObj(index -> new Shard(index, count).toString())
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            throw new InputError("missing shard " + missing + ": its file was not given, or has no rows");
        }
    }

    public int runs() {
        return first.stamp().runs();
    }

    public Set<String> variedKeys() {
        return first.variedKeys();
    }

    /** Whether the rows still know a text from a number, which CSV forgets. */
    public boolean areTyped() {
        return parts.values().stream().allMatch(part -> part.format() == RowFormat.JSONL);
    }

    /** The rows that one process would have written. */
    public Stream<Row> rows() {
        var readers = new ArrayList<RowReader>();
        int count = first.stamp().shard().count();
        return IntStream.range(0, runs()).mapToObj(run -> {
            if (run < count) {
                readers.add(RowReader.open(
                        folder, Objects.requireNonNull(parts.get(run)).file()));
            }
            var reader = readers.get(run % count);
            var row = reader.next();
            if (row == null) {
                throw reader.error("the file changed while it was being merged");
            }
            return row.without(Columns.SHARD);
        });
    }
}
