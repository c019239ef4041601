package dev.tickpool.tool.audit.life;

import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.text.Words;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a life holds, as leaves by path, in a form that means the same in each variant of a world.
 *
 * <p>The record of a fight cannot serve for this. It knows an actor by its life, where here a kept reference must equal
 * itself whichever life has the slot, and it leaves out functions, of which a leftover may be one.
 */
public final class FieldSnapshot {
    private static final int DEEPEST = 64;
    private static final int LONGEST_TEXT = 200;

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

    private final LifeIndex lives;
    private final Map<String, Object> leaves = new LinkedHashMap<>();
    private final Set<Object> above = Collections.newSetFromMap(new IdentityHashMap<>());
    private int room;

    private FieldSnapshot(LifeIndex lives, int most) {
        this.lives = lives;
        room = most;
    }

    /** Of an actor's object and its components', at most {@code most} values. */
    public static Map<String, Object> of(WatchedLife life, LifeIndex lives, int most) {
        var snapshot = new FieldSnapshot(lives, most);
        lives.propertiesOf(life).forEach(snapshot::add);
        return snapshot.leaves;
    }

    /** Whether the values hold the same, or nothing. */
    public static boolean alike(@Nullable Object a, @Nullable Object b, LifeIndex lives, int most) {
        var left = new FieldSnapshot(lives, most);
        var right = new FieldSnapshot(lives, most);
        left.add(FieldPath.of("", ""), a);
        right.add(FieldPath.of("", ""), b);
        return paths(left.leaves, right.leaves).stream()
                .allMatch(path -> same(left.leaves.get(path), right.leaves.get(path)));
    }

    /**
     * The first path at which one life has come to hold different things in two variants. What it began with and has
     * not changed does not count. Neither does a scratch array or object that a fresh object must first make, and that a
     * reused one already has.
     */
    public static @Nullable String firstDifference(
            Map<String, Object> reusedAtStart,
            Map<String, Object> reused,
            Map<String, Object> freshAtStart,
            Map<String, Object> fresh,
            Predicate<String> ignored) {
        if (reused.equals(fresh)) {
            return null;
        }
        for (String path : paths(reused, fresh)) {
            if (!same(reused.get(path), fresh.get(path))
                    && !ignored.test(path)
                    && (!same(reused.get(path), reusedAtStart.get(path))
                            || (!same(fresh.get(path), freshAtStart.get(path)) && !isScratch(path, freshAtStart)))) {
                return path;
            }
        }
        return null;
    }

    /** Clearing a field that a new object does not have yet is a reset. If it matters, the results will tell. */
    public static boolean same(@Nullable Object a, @Nullable Object b) {
        return Objects.equals(a, b) || (a == null && isBlank(b)) || (b == null && isBlank(a));
    }

    /** A leaf as JSON data. */
    public static @Nullable Object asData(@Nullable Object leaf) {
        return switch (leaf) {
            case Double number when !Double.isFinite(number) -> number.toString();
            case Double number when number == (double) number.longValue() -> number.longValue();
            case Number _, Boolean _ -> leaf;
            case null -> null;
            default -> Words.cut(leaf.toString(), LONGEST_TEXT);
        };
    }

    private static Set<String> paths(Map<String, Object> a, Map<String, Object> b) {
        var paths = new LinkedHashSet<>(a.keySet());
        paths.addAll(b.keySet());
        return paths;
    }

    private static boolean isBlank(@Nullable Object leaf) {
        return Boolean.FALSE.equals(leaf)
                || "".equals(leaf)
                || (leaf instanceof Number number && number.doubleValue() == 0);
    }

    /** A collection's size, or the inside of an object that this life has had to make. */
    private static boolean isScratch(String path, Map<String, Object> atStart) {
        String holder = path.substring(0, Math.max(0, Math.max(path.lastIndexOf('.'), path.lastIndexOf('['))));
        boolean isNew = !holder.isEmpty() && atStart.keySet().stream().noneMatch(known -> known.startsWith(holder));
        return isNew || path.endsWith("." + Heap.LENGTH) || path.endsWith("." + Heap.SIZE);
    }

    private void add(FieldPath path, @Nullable Object value) {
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
        return leaf instanceof Slot(String type, int handle) ? type + "@" + handle : lives.spell(key);
    }

    private @Nullable Object leafOf(Object value) {
        LifeIndex.Part part = lives.partOf(value);
        if (part != null) {
            WatchedLife life = part.life();
            return life == null
                    ? "an idle actor"
                    : new Slot(life.type(), life.slot().handle());
        }
        return Closures.isFunction(value) ? new Code(lives.spell(value)) : Heap.primitive(value);
    }
}
