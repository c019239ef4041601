package dev.tickpool.tool.diff;

import static java.util.Objects.requireNonNull;

import dev.tickpool.script.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compares the fields of one type's actors, or of one of its components, and allows for renamed fields.
 *
 * <p>As in the digest, a renaming must hold for all lives and all ticks. So each old field keeps a list of the new
 * fields that have had its value in every comparison so far, and the sides differ once those cannot be paired off.
 */
final class FieldMatching {
    /** A field that differs, by its name on each side. */
    record Unmatched(String oldName, String newName, ValueGap gap) {}

    private final ValueComparison values;
    /** By old name. Only fields that have ever been other than blank are here, and in {@link #newNames}. */
    private final Map<String, List<String>> candidates = new LinkedHashMap<>();

    private final Set<String> newNames = new LinkedHashSet<>();

    FieldMatching(ValueComparison values) {
        this.values = values;
    }

    /** Null if the two are alike. */
    @Nullable
    Unmatched compare(Map<String, @Nullable Object> old, Map<String, @Nullable Object> now) {
        var newcomers = new ArrayList<String>(0);
        for (String name : now.keySet()) {
            // A name that both sides have is not renamed. That is how diff sees two fields exchange their values.
            Unmatched sameName = old.containsKey(name) ? compare(name, old, name, now) : null;
            if (sameName != null) {
                return sameName;
            }
            if (!newNames.contains(name) && !Fields.isBlank(now.get(name))) {
                newNames.add(name);
                newcomers.add(name);
            }
        }
        boolean changed = !newcomers.isEmpty();
        for (String name : old.keySet()) {
            if (!candidates.containsKey(name) && !Fields.isBlank(old.get(name))) {
                candidates.put(name, new ArrayList<>(newcomers));
                changed = true;
            }
        }
        for (var field : candidates.entrySet()) {
            String name = field.getKey();
            boolean isCompared = old.containsKey(name) && now.containsKey(name);
            changed |= field.getValue()
                    .removeIf(other -> !(isCompared && other.equals(name)) && compare(name, old, other, now) != null);
        }
        return changed ? pairOff(old, now) : null;
    }

    private @Nullable Unmatched pairOff(Map<String, @Nullable Object> old, Map<String, @Nullable Object> now) {
        var gone = new ArrayList<>(candidates.keySet());
        var come = new LinkedHashSet<>(newNames);
        gone.removeIf(name -> requireNonNull(candidates.get(name)).contains(name) && come.remove(name));
        gone.removeIf(name -> requireNonNull(candidates.get(name)).stream().anyMatch(come::remove));
        if (gone.isEmpty() && come.isEmpty()) {
            return null;
        }
        String oldName = gone.isEmpty() ? come.getFirst() : gone.getFirst();
        String newName = come.isEmpty() || come.contains(oldName) ? oldName : come.getFirst();
        Unmatched unmatched = compare(oldName, old, newName, now);
        if (unmatched != null) {
            return unmatched;
        }
        // The two agree in this life, but one of them has already stood for another field.
        return new Unmatched(
                oldName,
                newName,
                gone.isEmpty() ? ValueGap.between(null, now.get(newName)) : ValueGap.between(old.get(oldName), null));
    }

    private @Nullable Unmatched compare(
            String oldName, Map<String, @Nullable Object> old, String newName, Map<String, @Nullable Object> now) {
        ValueGap gap = values.inField(old.get(oldName), now.get(newName));
        return gap == null ? null : new Unmatched(oldName, newName, gap);
    }
}
