package dev.tickpool.tool.diff;

import dev.tickpool.job.SeedError;
import dev.tickpool.tool.diff.DiffReport.Change;
import dev.tickpool.tool.diff.DiffReport.Difference;
import dev.tickpool.tool.diff.DiffReport.Ending;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Folds the seeds of a diff into its report. */
final class DiffTally {
    private static final class Sums {
        double old;
        double now;
        boolean differs;
    }

    private final DiffOptions options;
    private final List<Difference> differences = new ArrayList<>();
    private final List<Ending> outcomes = new ArrayList<>();
    private final List<SeedError> errors = new ArrayList<>();
    private final Map<String, Sums> sums = new LinkedHashMap<>();
    private int seeds;
    private int finished;

    DiffTally(DiffOptions options) {
        this.options = options;
    }

    void add(Diff.Played played) {
        seeds++;
        if (played.difference() != null) {
            differences.add(played.difference());
        }
        if (played.error() != null) {
            errors.add(new SeedError(played.seed(), played.error()));
            return;
        }
        boolean failed = played.old().containsKey("error") || played.now().containsKey("error");
        finished += failed ? 0 : 1;
        var paths = new LinkedHashSet<>(played.now().keySet());
        paths.addAll(played.old().keySet());
        var changes = new ArrayList<Change>();
        for (String path : failed ? List.of("error") : paths) {
            Object old = played.old().get(path);
            Object now = played.now().get(path);
            Change change = played.difference() == null ? null : change(path, old, now);
            if (change != null) {
                changes.add(change);
            }
            if (!failed && !path.equals("output") && !path.equals("stopped")) {
                var sum = sums.computeIfAbsent(path, _ -> new Sums());
                sum.old += amount(old);
                sum.now += amount(now);
                sum.differs |= change != null;
            }
        }
        if (!changes.isEmpty()) {
            outcomes.add(new Ending(played.seed(), changes));
        }
    }

    /** Of an object, such as the output, only the first member that differs. */
    private @Nullable Change change(String path, @Nullable Object old, @Nullable Object now) {
        if (old instanceof Map<?, ?> a && now instanceof Map<?, ?> b) {
            return Stream.concat(b.keySet().stream(), a.keySet().stream())
                    .map(key -> change(path + "." + key, a.get(key), b.get(key)))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        boolean same = (old instanceof Number a && now instanceof Number b)
                ? options.same(a.doubleValue(), b.doubleValue())
                : Objects.equals(old, now);
        return same ? null : new Change(path, old, now);
    }

    /** A metric that was never set counts as 0, as it does in {@code expect}. */
    private static double amount(@Nullable Object value) {
        return value instanceof Number number ? number.doubleValue() : Boolean.TRUE.equals(value) ? 1 : 0;
    }

    DiffReport report() {
        var means = new ArrayList<Change>();
        sums.forEach((path, sum) -> {
            if (sum.differs) {
                means.add(new Change(path, sum.old / finished, sum.now / finished));
            }
        });
        return new DiffReport(seeds, differences, outcomes, means, errors);
    }
}
