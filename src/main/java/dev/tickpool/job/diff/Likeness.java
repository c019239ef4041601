package dev.tickpool.job.diff;

import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.Fields;
import dev.tickpool.script.ScriptData;
import dev.tickpool.text.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Compares a value of the old side with one of the new, as {@link Fields} reads them. */
final class Likeness {
    /** Ids in their order, which a shift keeps. */
    private static final Comparator<String> SHORTEST_FIRST =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private final Side oldSide;
    private final Side newSide;
    private final Leniency leniency;
    private final boolean renames;

    /** @param renames whether a member that has only another name is the same */
    Likeness(Side oldSide, Side newSide, Leniency leniency, boolean renames) {
        this.oldSide = oldSide;
        this.newSide = newSide;
        this.leniency = leniency;
        this.renames = renames;
    }

    /** Null if they are alike. */
    @Nullable
    Gap gap(@Nullable Object oldValue, @Nullable Object newValue) {
        Object old = isIgnored(oldValue) ? null : oldValue;
        Object now = isIgnored(newValue) ? null : newValue;
        if (old instanceof Map<?, ?> a && now instanceof Map<?, ?> b) {
            return members(a, b, false);
        }
        if (old instanceof List<?> a && now instanceof List<?> b) {
            return items(seen(a), seen(b));
        }
        return same(old, now) ? null : Gap.between(old, now);
    }

    /** An actor's own fields, of which a blank one is as good as none. */
    @Nullable
    Gap fields(Map<String, ?> old, Map<String, ?> now) {
        return old.equals(now) && leniency.ignoredTypes().isEmpty() ? null : members(old, now, true);
    }

    private boolean same(@Nullable Object old, @Nullable Object now) {
        if (old instanceof Number a && now instanceof Number b) {
            return leniency.same(a.doubleValue(), b.doubleValue())
                    || (isWhole(a) && isWhole(b) && sameLife(a.longValue(), b.longValue()));
        }
        if (old instanceof Reference a && now instanceof Reference b) {
            return oldSide.place(a.id()) == newSide.place(b.id());
        }
        return Objects.equals(old, now);
    }

    /** Scripts are told to keep ids, and those are plain numbers. */
    private boolean sameLife(long oldId, long newId) {
        return oldSide.place(oldId) > 0 && oldSide.place(oldId) == newSide.place(newId);
    }

    private @Nullable Gap items(List<?> old, List<?> now) {
        for (int i = 0; i < Math.min(old.size(), now.size()); i++) {
            Gap gap = item(i, old.get(i), now.get(i));
            if (gap != null) {
                return gap;
            }
        }
        return old.size() == now.size()
                ? null
                : Gap.between((long) old.size(), (long) now.size())
                        .under(".length", list -> list instanceof List<?> all ? all.size() : null);
    }

    private @Nullable Gap item(int index, @Nullable Object old, @Nullable Object now) {
        UnaryOperator<@Nullable Object> item =
                list -> list instanceof List<?> all && index < all.size() ? all.get(index) : null;
        if (old instanceof Map.Entry<?, ?> a
                && now instanceof Map.Entry<?, ?> b
                && gap(a.getKey(), b.getKey()) == null) {
            Gap gap = gap(a.getValue(), b.getValue());
            return gap == null
                    ? null
                    : gap.under(
                            ".get(" + Json.text(ScriptData.asJson(b.getKey())) + ")",
                            list -> item.apply(list) instanceof Map.Entry<?, ?> entry ? entry.getValue() : null);
        }
        Gap gap = gap(old, now);
        return gap == null ? null : gap.under("[" + index + "]", item);
    }

    private @Nullable Gap members(Map<?, ?> old, Map<?, ?> now, boolean ofActor) {
        var gone = new ArrayList<String>();
        var come = new ArrayList<String>();
        for (String name : names(old, now)) {
            if (renames && !(old.containsKey(name) && now.containsKey(name))) {
                (old.containsKey(name) ? gone : come).add(name);
                continue;
            }
            Gap gap = member(name, old.get(name), now.get(name), ofActor);
            if (gap != null) {
                return gap;
            }
        }
        Gap gap = renamed(old, now, gone, come, ofActor);
        return gap != null ? gap : table(old, now);
    }

    /** A member that is gone is taken for one that has come with the same value, or failing that for the next. */
    private @Nullable Gap renamed(Map<?, ?> old, Map<?, ?> now, List<String> gone, List<String> come, boolean ofActor) {
        gone.removeIf(name -> come.stream()
                .filter(other -> member(other, old.get(name), now.get(other), ofActor) == null)
                .findFirst()
                .map(come::remove)
                .orElse(false));
        for (int i = 0; i < Math.max(gone.size(), come.size()); i++) {
            Gap gap = member(
                    i < come.size() ? come.get(i) : gone.get(i),
                    i < gone.size() ? old.get(gone.get(i)) : null,
                    i < come.size() ? now.get(come.get(i)) : null,
                    ofActor);
            if (gap != null) {
                return gap;
            }
        }
        return null;
    }

    /** The members whose keys are no names but data, such as ids. */
    private @Nullable Gap table(Map<?, ?> old, Map<?, ?> now) {
        List<String> oldKeys = dataKeys(old);
        List<String> newKeys = dataKeys(now);
        for (int i = 0; i < Math.max(oldKeys.size(), newKeys.size()); i++) {
            String a = i < oldKeys.size() ? oldKeys.get(i) : null;
            String b = i < newKeys.size() ? newKeys.get(i) : null;
            Gap gap;
            if (a != null
                    && b != null
                    && (a.equals(b) || (isId(a) && isId(b) && sameLife(Long.parseLong(a), Long.parseLong(b))))) {
                gap = member(b, old.get(a), now.get(b), false);
            } else if (b != null && (a == null || SHORTEST_FIRST.compare(b, a) < 0)) {
                gap = at(b, Gap.between(null, now.get(b)));
            } else {
                gap = at(String.valueOf(a), Gap.between(old.get(a), null));
            }
            if (gap != null) {
                return gap;
            }
        }
        return null;
    }

    private @Nullable Gap member(String name, @Nullable Object old, @Nullable Object now, boolean ofActor) {
        Gap gap = gap(old, now);
        return gap == null || (ofActor && isBlank(old) && isBlank(now)) ? null : at(name, gap);
    }

    private static Gap at(String key, Gap gap) {
        return gap.under("." + key, object -> object instanceof Map<?, ?> members ? members.get(key) : null);
    }

    private static List<String> names(Map<?, ?> old, Map<?, ?> now) {
        var keys = new LinkedHashSet<Object>(now.keySet());
        keys.addAll(old.keySet());
        return keys.stream().map(Object::toString).filter(Fields::isName).toList();
    }

    private static List<String> dataKeys(Map<?, ?> members) {
        return members.keySet().stream()
                .map(Object::toString)
                .filter(key -> !Fields.isName(key))
                .sorted(SHORTEST_FIRST)
                .toList();
    }

    private List<?> seen(List<?> items) {
        return leniency.ignoredTypes().isEmpty()
                ? items
                : items.stream().filter(item -> !isIgnored(item)).toList();
    }

    private boolean isBlank(@Nullable Object value) {
        return isIgnored(value) || Fields.isBlank(value instanceof List<?> items ? seen(items) : value);
    }

    private boolean isIgnored(@Nullable Object value) {
        return value instanceof Map.Entry<?, ?> entry
                ? isIgnored(entry.getKey()) || isIgnored(entry.getValue())
                : value instanceof Reference actor && leniency.ignoredTypes().contains(actor.type());
    }

    private static boolean isWhole(Number number) {
        return number.doubleValue() == (double) number.longValue();
    }

    private static boolean isId(String key) {
        return key.matches("[0-9]{1,15}");
    }
}
