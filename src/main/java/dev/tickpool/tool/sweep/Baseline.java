package dev.tickpool.tool.sweep;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickpool.play.fight.FightDigest;
import dev.tickpool.text.Cells;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.Phrases;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An earlier sweep's rows, against which a new one's are held. Runs are matched by seed and varied values. */
public final class Baseline {
    private static final double ROUNDING = 1e-9;
    private static final int CHANGES_SHOWN = 4;

    /**
     * What changed.
     *
     * @param compared runs that both sweeps have
     * @param onlyNow the number of {@code missing} runs, which the baseline lacks
     * @param withoutDigest compared runs whose digests could not be compared
     * @param notes what else a reader must know
     */
    public record Comparison(
            int compared,
            int onlyNow,
            int onlyInBaseline,
            int withoutDigest,
            List<ChangedRun> changed,
            List<RunKey> missing,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> notes) {
        public boolean passes() {
            return changed.isEmpty() && missing.isEmpty();
        }
    }

    /** Which run of a sweep. */
    public record RunKey(long seed, Map<String, @Nullable Object> vary) {}

    /**
     * How to see why runs have changed.
     *
     * @param commands gives the {@code diff} command for a run
     * @param doubt why that command may show something else, if it may
     */
    public record Explanation(
            Function<RunKey, String> commands, @Nullable String doubt) {}

    /** A run whose results are not what they were, and the command that shows why. */
    public record ChangedRun(long seed, Map<String, @Nullable Object> vary, List<Change> changes, String explain) {
        /** As {@code tick 60 -> 61, active 2 -> 3}. */
        public String describe() {
            return Phrases.some(
                    changes.stream()
                            .map(change -> change.column() + " " + cell(change.was()) + " -> " + cell(change.now()))
                            .toList(),
                    CHANGES_SHOWN);
        }

        private static String cell(@Nullable Object value) {
            return value == null ? "(none)" : Cells.text(value);
        }
    }

    /** One cell of such a run. */
    public record Change(
            String column, @Nullable Object was, @Nullable Object now) {}

    private record Key(long seed, Map<String, String> vary) {
        static Key of(Row row) {
            var vary = new TreeMap<String, String>();
            row.vary().forEach((key, value) -> vary.put(key, Cells.toCsv(value)));
            return new Key(row.seed(), vary);
        }
    }

    private final Path file;
    private final Map<Key, Row> earlier = new HashMap<>();
    private final SequencedMap<RunKey, List<Change>> changed = new LinkedHashMap<>();
    private final List<RunKey> missing = new ArrayList<>();
    private int compared;
    private int withoutDigest;
    private int withEarlierDigest;

    /** Reads it all at once, so that the new sweep may be written over it. */
    public Baseline(Path folder, Path file, Set<String> variedKeys) {
        this.file = file;
        var rows = RowReader.open(folder, file);
        for (var row = rows.next(); row != null; row = rows.next()) {
            if (!row.vary().keySet().equals(variedKeys)) {
                throw new InputError(file + " varies " + keys(row.vary().keySet()) + " but this sweep varies "
                        + keys(variedKeys) + ", so no run can be compared");
            }
            if (earlier.put(Key.of(row), row) != null) {
                throw rows.error("it has the run with seed " + row.seed() + " twice");
            }
        }
        if (earlier.isEmpty()) {
            throw new InputError(file + " has no rows to compare with");
        }
    }

    private static String keys(Set<String> keys) {
        return keys.isEmpty() ? "nothing" : String.join(", ", new TreeSet<>(keys));
    }

    /** As it was typed. */
    public Path file() {
        return file;
    }

    public void compare(Row now) {
        var run = new RunKey(now.seed(), now.vary());
        var was = earlier.get(Key.of(now));
        if (was == null) {
            missing.add(run);
            return;
        }
        compared++;
        if (was.text(Columns.DIGEST) == null) {
            withoutDigest += was.text(Columns.ERROR) == null ? 1 : 0;
        } else if (now.text(Columns.DIGEST) != null && !haveLikeDigests(was, now)) {
            withEarlierDigest++;
        }
        var changes = changes(was, now);
        if (!changes.isEmpty()) {
            changed.put(run, changes);
        }
    }

    /** Whether it has this run with the same results. Unlike {@link #compare}, it notes nothing. */
    public boolean has(Row now) {
        var was = earlier.get(Key.of(now));
        return was != null && changes(was, now).isEmpty();
    }

    private static List<Change> changes(Row was, Row now) {
        var columns = new LinkedHashSet<>(now.cells().keySet());
        columns.addAll(was.cells().keySet());
        if (!haveLikeDigests(was, now)) {
            columns.remove(Columns.DIGEST);
        }
        return Columns.sorted(columns).stream()
                .filter(Columns::isResult)
                .map(column ->
                        new Change(column, was.cells().get(column), now.cells().get(column)))
                .filter(Baseline::isReal)
                .toList();
    }

    /** Whether both have one, and both were computed in the same way. */
    private static boolean haveLikeDigests(Row was, Row now) {
        String a = was.text(Columns.DIGEST);
        String b = now.text(Columns.DIGEST);
        return a != null && b != null && a.startsWith(FightDigest.PREFIX) == b.startsWith(FightDigest.PREFIX);
    }

    /** A spreadsheet rounds fractions as it saves them. The hash still shows a change in a metric's last digit. */
    private static boolean isReal(Change change) {
        // An owner's pool that is never used is there or not as the owner is prewarmed or not.
        if (change.column().startsWith(Columns.POOLS) && (change.was() == null || change.now() == null)) {
            return !Objects.requireNonNullElse(change.was(), 0L).equals(Objects.requireNonNullElse(change.now(), 0L));
        }
        if (change.was() instanceof Double was && change.now() instanceof Number now) {
            return Math.abs(was - now.doubleValue()) > ROUNDING * Math.max(1, Math.abs(was));
        }
        return !Cells.toCsv(change.was()).equals(Cells.toCsv(change.now()));
    }

    /** Asks for an explanation only if a run has changed, and then about the first. */
    public Comparison comparison(Function<RunKey, Explanation> explainer) {
        var notes = new ArrayList<String>();
        if (withoutDigest > 0) {
            notes.add("It has no digest for " + Words.count(withoutDigest, "run")
                    + ", so only the last tick was compared; write it anew with --out.");
        }
        if (withEarlierDigest > 0) {
            notes.add("It has another release's digest for " + Words.count(withEarlierDigest, "run")
                    + ", so only the other columns were compared; write it anew with --out.");
        }
        var runs = new ArrayList<ChangedRun>();
        if (!changed.isEmpty()) {
            Explanation why = explainer.apply(changed.firstEntry().getKey());
            changed.forEach((run, changes) -> runs.add(new ChangedRun(
                    run.seed(), run.vary(), changes, why.commands().apply(run))));
            notes.addAll(Stream.ofNullable(why.doubt()).toList());
        }
        return new Comparison(
                compared,
                missing.size(),
                earlier.size() - compared,
                withoutDigest + withEarlierDigest,
                runs,
                missing,
                notes);
    }
}
