package dev.tickpool.tool.diff;

import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.Fields;
import dev.tickpool.script.ScriptData;
import dev.tickpool.text.Json;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Compares a value of the old side with one of the new, as {@link Fields} reads them. With exact options, two values
 * are alike just when the digest hashes them alike.
 *
 * @param oldRank with {@code newRank}, what a life's id on that side comes to once the ignored spawns are taken out
 */
record ValueComparison(DiffOptions options, LongUnaryOperator oldRank, LongUnaryOperator newRank) {
    /** A number, or an object's key, that is known to have come from an actor's {@code id}. */
    record LifeId(long id) {
        @Override
        public String toString() {
            return Long.toString(id);
        }
    }

    static @Nullable Object asJson(@Nullable Object value) {
        return switch (value) {
            case LifeId life -> life.id();
            case Map.Entry<?, ?> entry -> Arrays.asList(asJson(entry.getKey()), asJson(entry.getValue()));
            case List<?> items ->
                items.stream().<@Nullable Object>map(ValueComparison::asJson).toList();
            case Map<?, ?> members -> {
                var json = new LinkedHashMap<String, @Nullable Object>();
                members.forEach((key, member) -> json.put(key.toString(), asJson(member)));
                yield json;
            }
            case null, default -> ScriptData.asJson(value);
        };
    }

    /** An actor's own field, of which a blank one is as good as none. Null if they are alike. */
    @Nullable
    ValueGap inField(@Nullable Object old, @Nullable Object now) {
        ValueGap gap = gap(old, now, true);
        return gap == null || (Fields.isBlank(old) && Fields.isBlank(now)) ? null : gap;
    }

    @Nullable
    ValueGap inOutput(@Nullable Object old, @Nullable Object now) {
        return gap(old, now, false);
    }

    boolean sameLife(long oldId, long newId) {
        return oldRank.applyAsLong(oldId) == newRank.applyAsLong(newId);
    }

    /** @param showsSwaps whether an object that has one key in place of another is shown with both */
    private @Nullable ValueGap gap(@Nullable Object old, @Nullable Object now, boolean showsSwaps) {
        if (old instanceof Map<?, ?> a && now instanceof Map<?, ?> b) {
            return members(a, b, showsSwaps);
        }
        if (old instanceof List<?> a && now instanceof List<?> b) {
            return items(a, b, showsSwaps);
        }
        return same(old, now) ? null : ValueGap.between(old, now);
    }

    private boolean same(@Nullable Object old, @Nullable Object now) {
        return switch (old) {
            case LifeId a when now instanceof LifeId b -> sameLife(a.id(), b.id());
            case Reference a when now instanceof Reference b -> sameLife(a.id(), b.id());
            case LifeId a -> same(a.id(), now);
            case Number a when now instanceof LifeId b -> same(a, b.id());
            case Number a when now instanceof Number b -> options.same(a.doubleValue(), b.doubleValue());
            case Map.Entry<?, ?> a
            when now instanceof Map.Entry<?, ?> b ->
                gap(a.getKey(), b.getKey(), false) == null && gap(a.getValue(), b.getValue(), false) == null;
            case null, default -> Objects.equals(old, now);
        };
    }

    private @Nullable ValueGap items(List<?> old, List<?> now, boolean showsSwaps) {
        for (int i = 0; i < Math.min(old.size(), now.size()); i++) {
            ValueGap gap = item(i, old.get(i), now.get(i), showsSwaps);
            if (gap != null) {
                return gap;
            }
        }
        return old.size() == now.size()
                ? null
                : ValueGap.between((long) old.size(), (long) now.size())
                        .under(".length", list -> list instanceof List<?> all ? all.size() : null);
    }

    private @Nullable ValueGap item(int index, @Nullable Object old, @Nullable Object now, boolean showsSwaps) {
        UnaryOperator<@Nullable Object> item =
                list -> list instanceof List<?> all && index < all.size() ? all.get(index) : null;
        if (old instanceof Map.Entry<?, ?> a
                && now instanceof Map.Entry<?, ?> b
                && gap(a.getKey(), b.getKey(), false) == null) {
            ValueGap gap = gap(a.getValue(), b.getValue(), showsSwaps);
            return gap == null
                    ? null
                    : gap.under(
                            ".get(" + Json.text(asJson(b.getKey())) + ")",
                            list -> item.apply(list) instanceof Map.Entry<?, ?> entry ? entry.getValue() : null);
        }
        ValueGap gap = gap(old, now, showsSwaps);
        return gap == null ? null : gap.under("[" + index + "]", item);
    }

    /** Keys count by name and in any order, and a member that is null counts as missing. */
    private @Nullable ValueGap members(Map<?, ?> old, Map<?, ?> now, boolean showsSwaps) {
        var oldKeys = new LinkedHashMap<Object, Object>();
        old.keySet().forEach(key -> oldKeys.put(comparable(key, oldRank), key));
        var come = new LinkedHashMap<Object, @Nullable Object>();
        for (Object key : now.keySet()) {
            Object oldKey = oldKeys.remove(comparable(key, newRank));
            ValueGap gap = gap(oldKey == null ? null : old.get(oldKey), now.get(key), showsSwaps);
            if (gap != null && (oldKey != null || !showsSwaps)) {
                return gap.underKey(key.toString());
            } else if (gap != null) {
                come.put(key, now.get(key));
            }
        }
        var gone = new LinkedHashMap<Object, @Nullable Object>();
        oldKeys.values().stream().filter(key -> old.get(key) != null).forEach(key -> gone.put(key, old.get(key)));
        if (come.isEmpty() == gone.isEmpty()) {
            return come.isEmpty() ? null : ValueGap.between(gone, come);
        }
        Object key = (come.isEmpty() ? gone : come).firstEntry().getKey();
        return ValueGap.between(gone.get(key), come.get(key)).underKey(key.toString());
    }

    private static Object comparable(Object key, LongUnaryOperator rank) {
        return key instanceof LifeId life ? (Object) rank.applyAsLong(life.id()) : key;
    }
}
