package dev.tickpool.scenario;

import dev.tickpool.engine.spec.WorldSpec;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lets the variants of one scenario hold a single copy of the rows that they have in common. Otherwise a sweep would keep
 * a large table, and send it to its runner, once for each combination of values.
 */
public final class SharedRows {
    /** Each table as the first variant that has it gave it. */
    private final Map<String, List<Map<String, @Nullable Object>>> firstTables = new HashMap<>();

    /** An equal scenario, whose rows are an earlier variant's wherever those are the same. */
    public Scenario share(Scenario variant) {
        WorldSpec world = variant.world();
        var shared = new LinkedHashMap<String, List<Map<String, @Nullable Object>>>();
        for (String name : world.tables().keySet()) {
            shared.put(name, share(name, Objects.requireNonNull(world.tables().get(name))));
        }
        var tables = Collections.unmodifiableMap(shared);
        var bundle = new LinkedHashMap<String, @Nullable Object>(variant.bundle());
        bundle.replace("tables", tables);
        return new Scenario(
                variant.name(),
                variant.ticks(),
                variant.durable(),
                variant.expect(),
                world.withTables(tables),
                Collections.unmodifiableMap(bundle),
                variant.pathsRead());
    }

    private List<Map<String, @Nullable Object>> share(String table, List<Map<String, @Nullable Object>> rows) {
        var first = firstTables.putIfAbsent(table, rows);
        if (first == null || first.size() != rows.size()) {
            return rows;
        }
        if (same(first, rows)) {
            return first;
        }
        return IntStream.range(0, rows.size())
                .mapToObj(index -> (same(first.get(index), rows.get(index)) ? first : rows).get(index))
                .toList();
    }

    /** Stricter than {@code equals}, since a script can see the order of an object's keys. */
    private static boolean same(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Map<?, ?> a && other instanceof Map<?, ?> b) {
            return sameItems(a.keySet(), b.keySet()) && sameItems(a.values(), b.values());
        }
        if (one instanceof List<?> a && other instanceof List<?> b) {
            return sameItems(a, b);
        }
        return Objects.equals(one, other);
    }

    private static boolean sameItems(Collection<?> one, Collection<?> other) {
        Iterator<?> others = other.iterator();
        for (Object item : one) {
            if (!others.hasNext() || !same(item, others.next())) {
                return false;
            }
        }
        return !others.hasNext();
    }
}
