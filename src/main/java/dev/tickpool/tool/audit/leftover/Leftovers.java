package dev.tickpool.tool.audit.leftover;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.script.graal.taps.Witness.Purpose;
import dev.tickpool.tool.audit.life.FieldPath;
import dev.tickpool.tool.audit.life.FieldSnapshot;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.TypeField;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Marks what earlier lives have left in reused objects, and sees which of it is read before it is written.
 *
 * <p>Unless a field is to be carried over, it is also put back to what the object was made with. The life then plays as a fresh
 * object would, while every reference still follows the slot.
 */
public final class Leftovers {
    static final Set<String> EMPTYING = Set.of("clear", "fill");
    static final Set<String> CHANGING = Set.of(
            "add",
            "set",
            "delete",
            "push",
            "pop",
            "shift",
            "unshift",
            "splice",
            "sort",
            "reverse",
            "fill",
            "copyWithin");
    private static final Set<String> LISTING = Set.of("keys", "values", "entries", "stringify", "...");

    /** An entry of a table. */
    private record Cell(Object table, Object key) {}

    private final LifeIndex lives;
    private final SharedObjects shared;
    private final Predicate<TypeField> carried;
    private final int mostValues;
    private final IdentityHashMap<Object, OwnedObject> holders = new IdentityHashMap<>();
    private final Map<Cell, OwnedObject> entries = new HashMap<>();
    private final Map<Actor, List<OwnedObject>> bySlot = new HashMap<>();
    private final Map<TypeField, Leftover> read = new LinkedHashMap<>();
    private final Map<TypeField, Leftover> readInKeptTables = new LinkedHashMap<>();
    private final Map<TypeField, Leftover> unread = new LinkedHashMap<>();
    private final Set<TypeField> leftByPackages = new HashSet<>();

    public Leftovers(LifeIndex lives, Predicate<TypeField> carried, int mostValues) {
        this.lives = lives;
        this.carried = carried;
        this.mostValues = mostValues;
        shared = new SharedObjects(lives);
    }

    /** For each field, the latest of its leftovers that a life has read. */
    public Map<TypeField, Leftover> read() {
        return read;
    }

    /** For each field, the first of its leftovers that stayed through a life's first tick and differs in content. */
    public Map<TypeField, Leftover> unread() {
        return unread;
    }

    /** As {@link #read}, for the tables by slot that are in {@code keeps}, and so are never put back. */
    public Collection<Leftover> readInKeptTables() {
        return readInKeptTables.values();
    }

    /**
     * Whether a path of that type's objects lies in a field where a package has left something. A package may well keep
     * scraps that it overwrites before they matter, so only what such a field changes outside itself counts.
     */
    public boolean isPackages(String type, String path) {
        return leftByPackages.stream()
                .anyMatch(field ->
                        field.type().equals(type) && new FieldPath(path, path, path, false).isWithin(field.name()));
    }

    public boolean anySeen() {
        return !read.isEmpty() || !unread.isEmpty();
    }

    /** Call it when a life has its objects, before its hooks. */
    public void begin(WatchedLife life) {
        List<OwnedObject> known = bySlot.get(life.slot());
        if (known != null) {
            known.forEach(holder -> mark(holder, life));
            return;
        }
        var adopted = new ArrayList<OwnedObject>();
        for (Object object : lives.objectsOf(life.slot())) {
            LifeIndex.Part part = lives.partOf(object);
            if (part != null) {
                adopt(OwnedObject.ofPart(object, life.slot(), adopted, part.prefix()));
            }
        }
        if (!adopted.isEmpty()) {
            bySlot.put(life.slot(), adopted);
        }
    }

    /** Takes note of what the life has neither read nor replaced so far. */
    public void survey(WatchedLife life) {
        for (OwnedObject holder : bySlot.getOrDefault(life.slot(), List.of())) {
            holder.marks.forEach((key, mark) -> {
                Leftover leftover = mark.leftover();
                if (leftover.read() == null
                        && !isKept(leftover)
                        && Heap.same(Heap.get(holder.object, key), mark.value())
                        && mark.differs()) {
                    unread.putIfAbsent(leftover.field(), leftover);
                }
            });
        }
    }

    /** A constructor has read this from outside its own object, as from a module's variable, so it is not the slot's own. */
    public void takenFromOutside(@Nullable Object value) {
        shared.add(value);
    }

    public void read(Object object, Object key, Purpose purpose, Call site) {
        OwnedObject holder = holders.get(object);
        if (holder == null) {
            return;
        }
        if (purpose == Purpose.METHOD && holder.isCollection()) {
            call(holder, key, site);
        } else {
            read(holder, key, purpose, site);
        }
    }

    /** A table is read or written. The slot is the one that the key stands for, if the lookup is known to go by slot. */
    public void lookedUp(Object table, Object key, Witness.Lookup lookup, @Nullable Actor slot) {
        OwnedObject entry = entries.get(new Cell(table, key));
        List<OwnedObject> family = slot == null ? null : bySlot.get(slot);
        if (entry == null && slot != null && family != null && !holders.containsKey(table)) {
            entry = OwnedObject.ofEntry(table, key, lookup.table(), slot, family);
            entries.put(new Cell(table, key), entry);
            adopt(entry);
        }
        if (entry != null && lookup.writes()) {
            write(entry, key, lookup.site());
        } else if (entry != null) {
            read(entry, key, Purpose.STEP, lookup.site());
        }
    }

    private void read(OwnedObject holder, Object key, Purpose purpose, Call site) {
        Object object = holder.object;
        OwnedObject.Mark mark = holder.marks.get(key);
        if (mark != null && Heap.same(Heap.get(object, key), mark.value())) {
            use(mark.leftover(), site, true);
        } else if (purpose == Purpose.VALUE && holder.family.size() > 1) {
            OwnedObject inner = holders.get(Heap.get(object, key));
            if (inner != null && inner.path() != null) {
                useAllWithin(inner, site);
            }
        }
    }

    public void write(Object object, Object key, Call site) {
        OwnedObject holder = holders.get(object);
        if (holder != null) {
            write(holder, key, site);
        }
    }

    private void write(OwnedObject holder, Object key, Call site) {
        holder.writes.put(holder.isCollection() ? OwnedObject.ANY_CELL : key, writeAt(site, holder));
        holder.marks.remove(key);
    }

    /** Built-in functions of {@code Object} and {@code JSON} read and write with no tap to tell of it. */
    public void passed(String method, Object value, Call site) {
        OwnedObject holder = Heap.isHolder(value) ? holders.get(value) : null;
        if (holder != null && method.equals("assign")) {
            holder.writes.put(OwnedObject.ANY_CELL, writeAt(site, holder));
        } else if (holder != null && LISTING.contains(method)) {
            useAllWithin(holder, site);
        }
    }

    private void adopt(OwnedObject part) {
        List<OwnedObject> adopted = part.family;
        // Breadth first, so that each holder goes by its shortest path.
        int next = adopted.size();
        if (!part.isEntry()) {
            holders.put(part.object, part);
        }
        for (adopted.add(part); next < adopted.size(); next++) {
            OwnedObject holder = adopted.get(next);
            holder.pristine.forEach((key, value) -> {
                if (Heap.isHolder(value) && !isResetOrKept(holder, holder.pathOf(key, lives))) {
                    adopt(holder, value, holder.pathOf(key, lives));
                }
            });
            FieldPath path = holder.path();
            if (path != null) {
                Closures.captured(holder.object).forEach(scope -> adopt(holder, scope, path));
            }
        }
    }

    private void adopt(OwnedObject parent, Object object, FieldPath path) {
        boolean runtimes = Closures.isFunction(object) && lives.lineOf(Closures.siteOf(object)) == null;
        if (runtimes || lives.partOf(object) != null || shared.has(object)) {
            return;
        }
        OwnedObject known = holders.get(object);
        if (known == null) {
            parent.family.add(parent.child(object, path));
            holders.put(object, parent.family.getLast());
        } else if (known.slot != parent.slot) {
            shared.add(object);
        }
    }

    private void mark(OwnedObject holder, WatchedLife life) {
        holder.marks.clear();
        if (!holder.isEntry() && shared.has(holder.object)) {
            return;
        }
        List<Object> changed = holder.changedKeys();
        if (!changed.isEmpty() && holder.isCollection()) {
            mark(holder, changed, life);
        } else {
            changed.forEach(key -> mark(holder, List.of(key), life));
        }
    }

    /** The keys are one cell of an object, or all that have changed in a collection. */
    private void mark(OwnedObject holder, List<Object> keys, WatchedLife life) {
        Object first = keys.getFirst();
        FieldPath path = holder.pathOf(first, lives);
        boolean kept = isResetOrKept(holder, path);
        if (kept && !holder.isEntry()) {
            return;
        }
        Object value = Heap.get(holder.object, first);
        Object pristine = holder.pristine.get(first);
        var write = holder.lastWrite(first);
        // Half of a package's object put back would be a state that no run has, so it is all one field.
        boolean byPackage = write != null && lives.isInPackage(write.site()) && !holder.isEntry();
        var leftover = new Leftover(
                life,
                byPackage ? path.asOneField() : path,
                holder.home(),
                lives.describe(value),
                lives.describe(pristine),
                write);
        if (byPackage) {
            leftByPackages.add(leftover.field());
        }
        boolean differs = keys.size() > 1 || !FieldSnapshot.alike(value, pristine, lives, mostValues);
        // A write through a stale reference is reported as that, so it is always undone here.
        boolean stale = write != null && write.afterItsTick();
        if (!kept && (stale || !carried.test(leftover.field()))) {
            holder.restore(first);
        }
        if (!stale) {
            keys.forEach(key ->
                    holder.marks.put(key, new OwnedObject.Mark(leftover, Heap.get(holder.object, key), differs)));
        }
    }

    private static boolean isKept(Leftover leftover) {
        return leftover.life()
                .slot()
                .type()
                .spec()
                .keeps()
                .contains(leftover.value().path().root());
    }

    private static boolean isResetOrKept(OwnedObject holder, FieldPath path) {
        TypeSpec type = holder.slot.type().spec();
        return type.fields().containsKey(path.root())
                || type.keeps().contains(path.root())
                || type.keeps().contains(path.field());
    }

    private void call(OwnedObject collection, Object method, Call site) {
        if (EMPTYING.contains(method)) {
            collection.marks.clear();
        }
        useMarks(collection, site, true);
        if (CHANGING.contains(method)) {
            collection.writes.put(OwnedObject.ANY_CELL, writeAt(site, collection));
        }
    }

    private void useAllWithin(OwnedObject outer, Call site) {
        for (OwnedObject holder : outer.family) {
            if (!holder.marks.isEmpty() && holder.isWithin(outer)) {
                useMarks(holder, site, false);
            }
        }
    }

    private void useMarks(OwnedObject holder, Call site, boolean direct) {
        // The marks of a collection are all of one leftover.
        holder.marks.values().stream()
                .limit(holder.isCollection() ? 1 : holder.marks.size())
                .forEach(mark -> use(mark.leftover(), site, direct));
    }

    private void use(Leftover leftover, Call site, boolean direct) {
        if (leftover.read() == null || (direct && !leftover.read().direct())) {
            leftover.readAt(new Leftover.Read(site, lives.tick(), direct));
            (isKept(leftover) ? readInKeptTables : read)
                    .merge(leftover.field(), leftover, (known, _) -> outranks(known, leftover) ? known : leftover);
        }
    }

    /** A read of the very value is shown before one of the object around it; of two alike, the first in the latest tick. */
    private boolean outranks(Leftover known, Leftover latest) {
        return known.read() != null
                && latest.read() != null
                && (known.read().direct() == latest.read().direct()
                        ? known.read().tick() == latest.read().tick()
                        : known.read().direct());
    }

    private Leftover.Write writeAt(Call site, OwnedObject holder) {
        WatchedLife life = lives.latestOf(holder.slot);
        return new Leftover.Write(site, !holder.slot.active(), life != null && life.endedBefore(lives.tick()));
    }
}
