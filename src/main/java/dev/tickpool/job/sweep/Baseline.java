package dev.tickpool.job.sweep;

import dev.tickpool.text.InputError;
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
import java.util.stream.Collectors;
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
     * @param withoutDigest compared runs of which the baseline has only the last tick's results
     */
    public record Comparison(
            int compared,
            int onlyNow,
            int onlyInBaseline,
            int withoutDigest,
            List<ChangedRun> changed,
            List<Run> missing) {
        public boolean passes() {
            return changed.isEmpty() && missing.isEmpty();
        }
    }

    /** Which run of a sweep. */
    public record Run(long seed, Map<String, @Nullable Object> vary) {}

    /** Knows the command that shows how a run has changed. */
    public interface Explainer {
        String commandFor(Run run);
    }

    /** A run whose results are not what they were, and the command that shows why. */
    public record ChangedRun(long seed, Map<String, @Nullable Object> vary, List<Change> changes, String explain) {
        /** As {@code tick 60 -> 61, active 2 -> 3}. */
        public String describe() {
            String some = changes.stream()
                    .limit(CHANGES_SHOWN)
                    .map(change -> change.column() + " " + cell(change.was()) + " -> " + cell(change.now()))
                    .collect(Collectors.joining(", "));
            int more = changes.size() - CHANGES_SHOWN;
            return more > 0 ? some + ", and " + more + " more" : some;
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
    private final SequencedMap<Run, List<Change>> changed = new LinkedHashMap<>();
    private final List<Run> missing = new ArrayList<>();
    private int compared;
    private int withoutDigest;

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
        var run = new Run(now.seed(), now.vary());
        var was = earlier.get(Key.of(now));
        if (was == null) {
            missing.add(run);
            return;
        }
        compared++;
        withoutDigest += was.text(Columns.DIGEST) == null && was.text(Columns.ERROR) == null ? 1 : 0;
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
        if (was.text(Columns.DIGEST) == null || now.text(Columns.DIGEST) == null) {
            columns.remove(Columns.DIGEST);
        }
        return Columns.sorted(columns).stream()
                .filter(Columns::isResult)
                .map(column ->
                        new Change(column, was.cells().get(column), now.cells().get(column)))
                .filter(Baseline::isReal)
                .toList();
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

    /** Asks for an explainer only if a run has changed, and gives it the first. */
    public Comparison comparison(Function<Run, Explainer> explainers) {
        var runs = new ArrayList<ChangedRun>();
        if (!changed.isEmpty()) {
            var explainer = explainers.apply(changed.firstEntry().getKey());
            changed.forEach((run, changes) ->
                    runs.add(new ChangedRun(run.seed(), run.vary(), changes, explainer.commandFor(run))));
        }
        return new Comparison(compared, missing.size(), earlier.size() - compared, withoutDigest, runs, missing);
    }
}
