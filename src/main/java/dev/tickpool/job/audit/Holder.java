package dev.tickpool.job.audit;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An object, a collection or a scope that a slot's object was made with, and what it held before the first life. */
final class Holder {
    /** The key under which a write is remembered whose cells are not known, such as {@code push}. */
    static final Object ANY_CELL = new Object();

    /**
     * A cell that an earlier life has left, for as long as it has this value.
     *
     * @param telling it differs from a fresh one in content, and is not just another empty array
     */
    record Mark(Leftover leftover, @Nullable Object value, boolean telling) {}

    final Object object;
    final Actor slot;
    /** All of the slot's, this one included. */
    final List<Holder> family;

    final Map<Object, Object> pristine;
    final Map<Object, Leftover.Write> writes = new HashMap<>();
    final Map<Object, Mark> marks = new LinkedHashMap<>();

    private final String prefix;
    private final @Nullable Holder parent;
    /** Null for the actor's object and its components. */
    private final @Nullable Path path;

    private Holder(
            Object object,
            Actor slot,
            List<Holder> family,
            String prefix,
            @Nullable Holder parent,
            @Nullable Path path) {
        this.object = object;
        this.slot = slot;
        this.family = family;
        this.prefix = prefix;
        this.parent = parent;
        this.path = path;
        pristine = Heap.cells(object);
    }

    static Holder ofPart(Object object, Actor slot, List<Holder> family, String prefix) {
        return new Holder(object, slot, family, prefix, null, null);
    }

    Holder child(Object child, Path at) {
        return new Holder(child, slot, family, prefix, this, at);
    }

    /** Null for the actor's object and its components. */
    @Nullable
    Path path() {
        return path;
    }

    Path pathOf(Object key, Census census) {
        return path == null ? Path.of(prefix, key) : path.to(object, key, census::spell);
    }

    boolean isWithin(Holder other) {
        return this == other || (parent != null && parent.isWithin(other));
    }

    Leftover.Home home() {
        if (Closures.isScope(object)) {
            return Leftover.Home.CLOSURE;
        }
        return Heap.isCollection(object) ? Leftover.Home.COLLECTION : Leftover.Home.PROPERTY;
    }

    /** The keys of the cells that are not as they were; a collection's size is first, if it is among them. */
    List<Object> changedKeys() {
        Map<Object, Object> now = Heap.cells(object);
        Set<Object> keys = new LinkedHashSet<>(now.keySet());
        keys.addAll(pristine.keySet());
        keys.removeIf(key -> Heap.same(now.get(key), pristine.get(key)));
        return List.copyOf(keys);
    }

    Leftover.@Nullable Write lastWrite(Object key) {
        return writes.getOrDefault(key, writes.get(ANY_CELL));
    }

    /** A collection is put back whole. */
    void restore(Object key) {
        if (Heap.isCollection(object)) {
            Heap.refill(object, pristine);
        } else {
            Heap.put(object, key, pristine.get(key));
        }
    }
}
