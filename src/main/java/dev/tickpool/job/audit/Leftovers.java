package dev.tickpool.job.audit;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness.Purpose;
import java.util.ArrayList;
import java.util.HashMap;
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
 * <p>Unless a field is to leak, it is also put back to what the object was made with. The life then plays as a fresh
 * object would, while every reference still follows the slot.
 */
final class Leftovers {
    private static final Set<String> EMPTYING = Set.of("clear", "fill");
    private static final Set<String> CHANGING = Set.of(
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

    private final Census census;
    private final Shared shared;
    private final Predicate<Field> leaking;
    private final int mostValues;
    private final IdentityHashMap<Object, Holder> holders = new IdentityHashMap<>();
    private final Map<Actor, List<Holder>> bySlot = new HashMap<>();
    private final Map<Field, Leftover> read = new LinkedHashMap<>();
    private final Map<Field, Leftover> unread = new LinkedHashMap<>();

    Leftovers(Census census, Predicate<Field> leaking, int mostValues) {
        this.census = census;
        this.leaking = leaking;
        this.mostValues = mostValues;
        shared = new Shared(census);
    }

    /** For each field, the latest of its leftovers that a life has read. */
    Map<Field, Leftover> read() {
        return read;
    }

    /** For each field, the first of its leftovers that stayed through a life's first tick and differs in content. */
    Map<Field, Leftover> unread() {
        return unread;
    }

    boolean anySeen() {
        return !read.isEmpty() || !unread.isEmpty();
    }

    /** Call it when a life has its objects, before its hooks. */
    void begin(Life life) {
        List<Holder> known = bySlot.get(life.slot);
        if (known != null) {
            known.forEach(holder -> mark(holder, life));
            return;
        }
        var adopted = new ArrayList<Holder>();
        for (Object object : census.objectsOf(life.slot)) {
            Census.Part part = census.partOf(object);
            if (part != null) {
                adopt(Holder.ofPart(object, life.slot, adopted, part.prefix()));
            }
        }
        if (!adopted.isEmpty()) {
            bySlot.put(life.slot, adopted);
        }
    }

    /** Takes note of what the life has neither read nor replaced so far. */
    void survey(Life life) {
        for (Holder holder : bySlot.getOrDefault(life.slot, List.of())) {
            holder.marks.forEach((key, mark) -> {
                Leftover leftover = mark.leftover();
                if (leftover.read == null && Heap.same(Heap.get(holder.object, key), mark.value()) && mark.telling()) {
                    unread.putIfAbsent(leftover.field(), leftover);
                }
            });
        }
    }

    /** A constructor has got hold of this outside its own object. */
    void takenFromOutside(@Nullable Object value) {
        shared.add(value);
    }

    void read(Object object, Object key, Purpose purpose, Call site) {
        Holder holder = holders.get(object);
        if (holder == null) {
            return;
        }
        if (purpose == Purpose.METHOD && Heap.isCollection(object)) {
            call(holder, key, site);
            return;
        }
        Holder.Mark mark = holder.marks.get(key);
        if (mark != null && Heap.same(Heap.get(object, key), mark.value())) {
            use(mark.leftover(), site, true);
        } else if (purpose == Purpose.VALUE && holder.family.size() > 1) {
            Holder inner = holders.get(Heap.get(object, key));
            if (inner != null && inner.path() != null) {
                useAllWithin(inner, site);
            }
        }
    }

    void write(Object object, Object key, Call site) {
        Holder holder = holders.get(object);
        if (holder != null) {
            boolean collection = Heap.isCollection(object);
            holder.writes.put(collection ? Holder.ANY_CELL : key, writeAt(site, holder));
            holder.marks.remove(key);
        }
    }

    /** Built-in functions of {@code Object} and {@code JSON} read and write without a word. */
    void passed(String method, Object value, Call site) {
        Holder holder = Heap.isHolder(value) ? holders.get(value) : null;
        if (holder != null && method.equals("assign")) {
            holder.writes.put(Holder.ANY_CELL, writeAt(site, holder));
        } else if (holder != null && LISTING.contains(method)) {
            useAllWithin(holder, site);
        }
    }

    private void adopt(Holder part) {
        List<Holder> adopted = part.family;
        // Breadth first, so that each holder goes by its shortest path.
        int next = adopted.size();
        holders.put(part.object, part);
        for (adopted.add(part); next < adopted.size(); next++) {
            Holder holder = adopted.get(next);
            holder.pristine.forEach((key, value) -> {
                if (Heap.isHolder(value) && !isResetOrKept(holder, holder.pathOf(key, census))) {
                    adopt(holder, value, holder.pathOf(key, census));
                }
            });
            Path path = holder.path();
            if (path != null) {
                Closures.captured(holder.object).forEach(scope -> adopt(holder, scope, path));
            }
        }
    }

    private void adopt(Holder parent, Object object, Path path) {
        boolean runtimes = Closures.isFunction(object) && census.lineOf(Closures.siteOf(object)) == null;
        if (runtimes || census.partOf(object) != null || shared.has(object)) {
            return;
        }
        Holder known = holders.get(object);
        if (known == null) {
            parent.family.add(parent.child(object, path));
            holders.put(object, parent.family.getLast());
        } else if (known.slot != parent.slot) {
            shared.add(object);
        }
    }

    private void mark(Holder holder, Life life) {
        holder.marks.clear();
        if (shared.has(holder.object)) {
            return;
        }
        List<Object> changed = holder.changedKeys();
        if (!changed.isEmpty() && Heap.isCollection(holder.object)) {
            mark(holder, changed, life);
        } else {
            changed.forEach(key -> mark(holder, List.of(key), life));
        }
    }

    /** The keys are one cell of an object, or all that have changed in a collection. */
    private void mark(Holder holder, List<Object> keys, Life life) {
        Object first = keys.getFirst();
        Path path = holder.pathOf(first, census);
        if (isResetOrKept(holder, path)) {
            return;
        }
        Object value = Heap.get(holder.object, first);
        Object pristine = holder.pristine.get(first);
        var write = holder.lastWrite(first);
        var leftover =
                new Leftover(life, path, holder.home(), census.describe(value), census.describe(pristine), write);
        boolean telling = keys.size() > 1 || !Holdings.alike(value, pristine, census, mostValues);
        // What was written through a stale reference is that reference's fault.
        boolean stale = write != null && write.afterItsTick();
        if (stale || !leaking.test(leftover.field())) {
            holder.restore(first);
        }
        if (!stale) {
            keys.forEach(
                    key -> holder.marks.put(key, new Holder.Mark(leftover, Heap.get(holder.object, key), telling)));
        }
    }

    private static boolean isResetOrKept(Holder holder, Path path) {
        TypeSpec type = holder.slot.type().spec();
        return type.fields().containsKey(path.root())
                || type.keeps().contains(path.root())
                || type.keeps().contains(path.field());
    }

    private void call(Holder collection, Object method, Call site) {
        if (EMPTYING.contains(method)) {
            collection.marks.clear();
        }
        useMarks(collection, site, true);
        if (CHANGING.contains(method)) {
            collection.writes.put(Holder.ANY_CELL, writeAt(site, collection));
        }
    }

    private void useAllWithin(Holder outer, Call site) {
        for (Holder holder : outer.family) {
            if (!holder.marks.isEmpty() && holder.isWithin(outer)) {
                useMarks(holder, site, false);
            }
        }
    }

    private void useMarks(Holder holder, Call site, boolean direct) {
        // The marks of a collection are all of one leftover.
        holder.marks.values().stream()
                .limit(Heap.isCollection(holder.object) ? 1 : holder.marks.size())
                .forEach(mark -> use(mark.leftover(), site, direct));
    }

    private void use(Leftover leftover, Call site, boolean direct) {
        if (leftover.read == null || (direct && !leftover.read.direct())) {
            leftover.read = new Leftover.Read(site, census.tick(), direct);
            read.merge(leftover.field(), leftover, (known, _) -> outranks(known, leftover) ? known : leftover);
        }
    }

    /** Of one tick's reads the first is shown, and a direct one rather than any other. */
    private boolean outranks(Leftover known, Leftover latest) {
        return known.read != null
                && latest.read != null
                && (known.read.direct() == latest.read.direct()
                        ? known.read.tick() == latest.read.tick()
                        : known.read.direct());
    }

    private Leftover.Write writeAt(Call site, Holder holder) {
        Life life = census.latestOf(holder.slot);
        return new Leftover.Write(site, !holder.slot.active(), life != null && life.endedBefore(census.tick()));
    }
}
