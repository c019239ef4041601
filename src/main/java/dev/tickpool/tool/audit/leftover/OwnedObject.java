package dev.tickpool.tool.audit.leftover;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.tool.audit.life.FieldPath;
import dev.tickpool.tool.audit.life.LifeIndex;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An object, a collection or a scope that a slot's object was made with, and what it held before the first life. It may
 * also be a single entry of a table that all slots share.
 */
final class OwnedObject {
    /** The key under which a write is remembered whose cells are not known, such as {@code push}. */
    static final Object ANY_CELL = new Object();

    /**
     * A cell that an earlier life has left, for as long as it has this value.
     *
     * @param differs whether it differs from a fresh one in content, and is not just another empty array
     */
    record Mark(Leftover leftover, @Nullable Object value, boolean differs) {}

    final Object object;
    final Actor slot;
    /** All of the slot's, this one included. */
    final List<OwnedObject> family;

    final Map<Object, Object> pristine;
    final Map<Object, Leftover.Write> writes = new HashMap<>();
    final Map<Object, Mark> marks = new LinkedHashMap<>();

    private final String prefix;
    /** The key of the one entry that is the slot's; null if the whole object is. */
    private final @Nullable Object entry;

    private final @Nullable OwnedObject parent;
    /** Null for the actor's object and its components. */
    private final @Nullable FieldPath path;

    private OwnedObject(
            Object object,
            Actor slot,
            List<OwnedObject> family,
            String prefix,
            @Nullable OwnedObject parent,
            @Nullable FieldPath path,
            @Nullable Object entry) {
        this.entry = entry;
        this.object = object;
        this.slot = slot;
        this.family = family;
        this.prefix = prefix;
        this.parent = parent;
        this.path = path;
        pristine = cells();
    }

    static OwnedObject ofPart(Object object, Actor slot, List<OwnedObject> family, String prefix) {
        return new OwnedObject(object, slot, family, prefix, null, null, null);
    }

    static OwnedObject ofEntry(Object table, Object key, String name, Actor slot, List<OwnedObject> family) {
        return new OwnedObject(table, slot, family, "", null, new FieldPath(name, name, name, true), key);
    }

    OwnedObject child(Object child, FieldPath at) {
        return new OwnedObject(child, slot, family, prefix, this, at, null);
    }

    /** Null for the actor's object and its components. */
    @Nullable
    FieldPath path() {
        return path;
    }

    FieldPath pathOf(Object key, LifeIndex lives) {
        return path == null ? FieldPath.of(prefix, key) : path.to(object, key, lives::spell);
    }

    boolean isWithin(OwnedObject other) {
        return this == other || (parent != null && parent.isWithin(other));
    }

    boolean isEntry() {
        return entry != null;
    }

    /** Whether it is an array, a Map or a Set, whose cells are judged and put back together. */
    boolean isCollection() {
        return entry == null && Heap.isCollection(object);
    }

    private Map<Object, Object> cells() {
        Object value = entry == null ? null : Heap.get(object, entry);
        return entry == null ? Heap.cells(object) : value == null ? Map.of() : Map.of(entry, value);
    }

    Leftover.Home home() {
        if (entry != null || (parent != null && parent.home() == Leftover.Home.SLOT_TABLE)) {
            return Leftover.Home.SLOT_TABLE;
        }
        if (Closures.isScope(object)) {
            return Leftover.Home.CLOSURE;
        }
        return Heap.isCollection(object) ? Leftover.Home.COLLECTION : Leftover.Home.PROPERTY;
    }

    /** The keys of the cells that are not as they were; a collection's size is first, if it is among them. */
    List<Object> changedKeys() {
        Map<Object, Object> now = cells();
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
        if (isCollection()) {
            Heap.refill(object, pristine);
        } else {
            Heap.put(object, key, pristine.get(key));
        }
    }
}
