package dev.tickpool.tool.audit.leftover;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.tool.audit.life.FieldPath;
import dev.tickpool.tool.audit.life.FieldSnapshot;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.TypeField;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sees what a life reads under a field in {@code keeps} that an earlier life left there. That is allowed, but {@code
 * keeps: [brain]} may be meant for the helper alone and not for its {@code brain.alerted}, so it is worth a note.
 *
 * <p>Nothing is put back, so there is no need to know the objects beforehand: each is met as scripts reach it.
 */
public final class KeptFields {
    private record Write(WatchedLife by, Call site) {}

    /**
     * An actor's object, or one inside it.
     *
     * @param path gives that of the cell with a key
     * @param stored the write that put this object there; null if the constructor did
     * @param pristine for each cell that has been written, what it held before
     */
    private record Reached(
            Actor slot,
            Function<Object, FieldPath> path,
            @Nullable Write stored,
            Map<Object, Write> writes,
            Map<Object, @Nullable Object> pristine) {}

    private final LifeIndex lives;
    private final Map<Object, Reached> reached = new WeakHashMap<>();
    private final Map<TypeField, Leftover> read = new LinkedHashMap<>();

    public KeptFields(LifeIndex lives) {
        this.lives = lives;
    }

    /** The first for each field. */
    public Collection<Leftover> read() {
        return read.values();
    }

    public void read(Object holder, LifeIndex.@Nullable Part part, Object key, Witness.Purpose purpose, Call site) {
        Reached object = reach(holder, part);
        if (object == null) {
            return;
        }
        if (purpose != Witness.Purpose.METHOD || !Heap.isCollection(holder)) {
            readCell(holder, object, key, site);
            return;
        }
        if (!Leftovers.EMPTYING.contains(key)) {
            readCell(holder, object, sizeKey(holder), site);
        }
        if (Leftovers.EMPTYING.contains(key) || Leftovers.CHANGING.contains(key)) {
            write(holder, null, sizeKey(holder), site);
        }
    }

    public void write(Object holder, LifeIndex.@Nullable Part part, Object key, Call site) {
        Reached object = reach(holder, part);
        WatchedLife life = object == null ? null : lives.latestOf(object.slot());
        if (object != null && life != null && object.writes().put(key, new Write(life, site)) == null) {
            object.pristine().put(key, lives.describe(Heap.get(holder, key)));
        }
    }

    private @Nullable Reached reach(Object holder, LifeIndex.@Nullable Part part) {
        WatchedLife life = part == null ? null : part.life();
        if (part == null || life == null || life.slot().type().spec().keeps().isEmpty()) {
            return reached.isEmpty() ? null : reached.get(holder);
        }
        return reached.computeIfAbsent(
                holder,
                _ -> new Reached(
                        life.slot(), key -> FieldPath.of(part.prefix(), key), null, new HashMap<>(), new HashMap<>()));
    }

    private void readCell(Object holder, Reached object, Object key, Call site) {
        Object value = Heap.get(holder, key);
        Write own = object.writes()
                .getOrDefault(key, Heap.isCollection(holder) ? object.writes().get(sizeKey(holder)) : null);
        Write last = own != null ? own : object.stored();
        WatchedLife life = lives.latestOf(object.slot());
        WatchedLife heldActor = lives.lifeOf(value);
        if (value == null
                || life == null
                || Closures.isFunction(value)
                || (heldActor != null && heldActor.slot() == life.slot())) {
            return;
        }
        FieldPath path = object.path().apply(key);
        if (Heap.isHolder(value) && heldActor == null) {
            boolean isCollection = Heap.isCollection(value);
            reached.computeIfAbsent(
                    value,
                    _ -> new Reached(
                            life.slot(),
                            inner -> path.to(isCollection, inner, lives::spell),
                            last,
                            new HashMap<>(),
                            new HashMap<>()));
        } else if (last != null
                && last.by() != life
                && life.slot().type().spec().keeps().stream().anyMatch(path::isWithin)) {
            var leftover = new Leftover(
                    life,
                    path,
                    Leftover.Home.PROPERTY,
                    lives.describe(value),
                    object.pristine().get(key),
                    new Leftover.Write(last.site(), false, false));
            leftover.readAt(new Leftover.Read(site, lives.tick(), true));
            if (!FieldSnapshot.same(leftover.value().reused(), leftover.value().fresh())) {
                // A helper that one life made has many settings that no life changes. One note stands for them all.
                read.putIfAbsent(
                        own != null ? leftover.field() : new TypeField(life.type(), path.root() + ".*"), leftover);
            }
        }
    }

    private static String sizeKey(Object collection) {
        return Heap.get(collection, Heap.LENGTH) != null ? Heap.LENGTH : Heap.SIZE;
    }
}
