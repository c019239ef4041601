package dev.tickpool.job.audit;

import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a life holds, as leaves by path, in a form that means the same in each variant of a world. */
final class Holdings {
    private static final int DEEPEST = 64;

    /** An actor is known by its slot, since a reference that is only kept follows the slot in one variant alone. */
    private record Slot(String type, int handle) {
        @Override
        public String toString() {
            return "a " + type;
        }
    }

    /** A function, known by where it is written. */
    private record Code(String description) {
        @Override
        public String toString() {
            return description;
        }
    }

    private final Census census;
    private final Map<String, Object> leaves = new LinkedHashMap<>();
    private final Set<Object> above = Collections.newSetFromMap(new IdentityHashMap<>());
    private int room;

    private Holdings(Census census, int most) {
        this.census = census;
        room = most;
    }

    /** Of an actor's object and its components', at most {@code most} values. */
    static Map<String, Object> of(Life life, Census census, int most) {
        var holdings = new Holdings(census, most);
        census.propertiesOf(life).forEach(holdings::add);
        return holdings.leaves;
    }

    /** Whether the values hold the same, or nothing. */
    static boolean alike(@Nullable Object a, @Nullable Object b, Census census, int most) {
        var left = new Holdings(census, most);
        var right = new Holdings(census, most);
        left.add(Path.of("", ""), a);
        right.add(Path.of("", ""), b);
        return paths(left.leaves, right.leaves).stream()
                .allMatch(path -> same(left.leaves.get(path), right.leaves.get(path)));
    }

    /**
     * The first path at which one life has come to hold different things in two variants. What it began with and has
     * left alone does not count, and neither does the room that a fresh object has to make and a reused one has.
     */
    static @Nullable String firstDifference(
            Map<String, Object> reusedAtStart,
            Map<String, Object> reused,
            Map<String, Object> freshAtStart,
            Map<String, Object> fresh) {
        if (reused.equals(fresh)) {
            return null;
        }
        for (String path : paths(reused, fresh)) {
            if (!same(reused.get(path), fresh.get(path))
                    && (!same(reused.get(path), reusedAtStart.get(path))
                            || (!same(fresh.get(path), freshAtStart.get(path)) && !isRoom(path, freshAtStart)))) {
                return path;
            }
        }
        return null;
    }

    /** Clearing a field that a new object does not have yet is a reset. If it matters, the results will tell. */
    static boolean same(@Nullable Object a, @Nullable Object b) {
        return Objects.equals(a, b) || (a == null && isBlank(b)) || (b == null && isBlank(a));
    }

    static Set<String> paths(Map<String, Object> a, Map<String, Object> b) {
        var paths = new LinkedHashSet<>(a.keySet());
        paths.addAll(b.keySet());
        return paths;
    }

    private static boolean isBlank(@Nullable Object leaf) {
        return Boolean.FALSE.equals(leaf) || "".equals(leaf) || (leaf instanceof Double number && number == 0);
    }

    /** A collection's size, or the inside of an object that this life has had to make. */
    private static boolean isRoom(String path, Map<String, Object> atStart) {
        String holder = path.substring(0, Math.max(0, Math.max(path.lastIndexOf('.'), path.lastIndexOf('['))));
        boolean isNew = !holder.isEmpty() && atStart.keySet().stream().noneMatch(known -> known.startsWith(holder));
        return isNew || path.endsWith("." + Heap.LENGTH) || path.endsWith("." + Heap.SIZE);
    }

    private void add(Path path, @Nullable Object value) {
        if (value == null || --room < 0) {
            return;
        }
        Object leaf = leafOf(value);
        if (leaf != null) {
            leaves.put(path.text(), leaf);
        } else if (Heap.isHolder(value) && above.size() < DEEPEST && above.add(value)) {
            Heap.cells(value).forEach((key, member) -> add(path.to(value, key, this::spell), member));
            above.remove(value);
        }
    }

    private String spell(Object key) {
        Object leaf = leafOf(key);
        return leaf instanceof Slot(String type, int handle) ? type + "@" + handle : census.spell(key);
    }

    private @Nullable Object leafOf(Object value) {
        Census.Part part = census.partOf(value);
        if (part != null) {
            Life life = part.life();
            return life == null ? "an idle actor" : new Slot(life.type(), life.slot.handle());
        }
        return Closures.isFunction(value) ? new Code(census.spell(value)) : Heap.primitive(value);
    }
}
