package dev.tickpool.job.audit;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.job.Line;
import dev.tickpool.job.audit.Keepers.Keeper;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness.Purpose;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sees scripts use ended lives, in a world where each life has an object of its own.
 *
 * <p>A use after the tick of the end is a fault. Asking for {@code id} or {@code active}, comparing the object or
 * looking it up is only a <i>doubt</i>, and only once the slot has another life, since until then a reused object gives
 * the same answer.
 */
final class StaleUses {
    private static final Set<String> LOOKUPS =
            Set.of("has", "get", "set", "add", "delete", "includes", "indexOf", "lastIndexOf");
    /** These look inside their argument, unseen: the first as functions of {@code Object}. */
    private static final Set<String> OPENING = Set.of("assign", "keys", "values", "entries", "hasOwn");

    private static final Set<String> ALWAYS_OPENING = Set.of("...", "stringify", "addPrerequisite");
    /** An older key would have been mistaken for one of these lives first. */
    private static final int KEYS_KEPT = 16;

    /** What was done with the ended life. */
    enum Deed {
        USE,
        QUESTION,
        COMPARISON,
        LOOKUP,
        /** Nothing: it is only kept. */
        NONE
    }

    /** The member is the property that was read or written, where there was one. */
    record Use(
            Deed deed,
            @Nullable Object member,
            Life ended,
            @Nullable Life user,
            @Nullable Keeper keeper,
            @Nullable Line at,
            long tick) {}

    /** A line that many types share may be handed references that different ones have kept. */
    private record Occasion(@Nullable Object site, @Nullable String user, String ended) {}

    private final Census census;
    private final Keepers keepers;
    private final List<Use> faults = new ArrayList<>();
    private final Set<Occasion> judged = new HashSet<>();
    private final Map<Occasion, @Nullable Keeper> doubtedKeepers = new HashMap<>();
    private final Set<String> mistaken = new HashSet<>();
    private final List<Use> doubts = new ArrayList<>();
    /** For each slot, the objects of its earlier lives that may be keys. */
    private final Map<Actor, Deque<Object>> keys = new HashMap<>();

    private int depth;
    /** While a method of an ended life runs, what it does with that life follows from the call. */
    private @Nullable Life called;

    private int calledAt;

    StaleUses(Census census) {
        this.census = census;
        keepers = new Keepers(census);
    }

    static boolean isQuestion(@Nullable Object member) {
        return "id".equals(member) || "active".equals(member);
    }

    List<Use> faults() {
        return faults;
    }

    /** The types with a fault that a reused object would have made the use of another life. */
    Set<String> mistaken() {
        return mistaken;
    }

    /** Those of the current tick, in order. */
    List<Use> doubts() {
        return doubts;
    }

    Keepers keepers() {
        return keepers;
    }

    void endTick() {
        doubts.clear();
    }

    /** The slot of this object is going on to another life. */
    void succeeded(Actor slot, Object object) {
        Deque<Object> earlier = keys.computeIfAbsent(slot, _ -> new ArrayDeque<>());
        Life last = census.lifeOf(earlier.peek());
        if (last != null && !last.collected) {
            earlier.pop();
        }
        earlier.push(object);
        if (earlier.size() > KEYS_KEPT) {
            earlier.removeLast();
        }
    }

    /** Takes the life that the holder is a part of, if it is. */
    void read(Object holder, @Nullable Life part, Object key, Purpose purpose, Call site) {
        Life life = part != null ? part : census.lifeOf(Heap.actorBehind(holder));
        if (life != null && life.end != null) {
            touch(life, key, site);
            if (purpose == Purpose.METHOD && called == null && life.endedBefore(census.tick())) {
                called = life;
                calledAt = depth;
            }
        }
        if (part != null || Closures.isScope(holder) || Closures.isFunction(holder)) {
            keepers.read(holder, key, Heap.get(holder, key));
        }
    }

    void write(Object holder, @Nullable Life part, Object key, Call site) {
        Life life = part != null ? part : census.lifeOf(Heap.actorBehind(holder));
        if (life != null && life.end != null) {
            touch(life, key, site);
        }
    }

    /** The member is null, as is the site, where the runtime does it for a script. */
    void touch(Life ended, @Nullable Object member, @Nullable Call site) {
        ended.revisited = true;
        boolean question = isQuestion(member);
        if (question || !ended.endedBefore(census.tick())) {
            doubt(question ? Deed.QUESTION : Deed.USE, member, ended, partsOf(ended), site);
        } else if (ended != called) {
            if (ended.succeeded) {
                mistaken.add(ended.type());
            }
            fault(ended, member, site);
        }
    }

    void passed(@Nullable Object receiver, String method, Object value, Call site) {
        Life life = census.lifeOf(value);
        if (life == null) {
            return;
        }
        life.collected |= receiver != null;
        boolean opened = Closures.isBuiltIn(receiver) ? OPENING.contains(method) : ALWAYS_OPENING.contains(method);
        if (life.end != null && opened) {
            touch(life, null, site);
        } else if (life.end != null) {
            doubt(Deed.COMPARISON, null, life, partsOf(life), site);
        } else if (receiver != null
                && LOOKUPS.contains(method)
                && keys.containsKey(life.slot)
                && !Heap.has(receiver, value)) {
            for (Object earlier : keys.get(life.slot)) {
                Life ended = census.lifeOf(earlier);
                if (ended != null && ended != life && Heap.has(receiver, earlier)) {
                    doubt(Deed.LOOKUP, null, ended, each -> each == receiver, site);
                    return;
                }
            }
        }
    }

    void enter() {
        depth++;
    }

    void leave() {
        if (--depth < calledAt) {
            called = null;
        }
    }

    private void fault(Life ended, @Nullable Object member, @Nullable Call site) {
        Life user = census.running();
        boolean again = user != null && ended.misusedBy == user.id();
        ended.misusedBy = user == null ? 0 : user.id();
        Line at = site == null ? census.caller() : null;
        if (judged.add(occasion(site == null ? at : site, ended))) {
            Keeper keeper = keepers.of(partsOf(ended));
            // With no keeper to tell them apart, one actor's uses of one life are one fault.
            if (keeper != null || !again) {
                at = site == null ? at : census.lineOf(site);
                faults.add(new Use(Deed.USE, member, ended, user, keeper, at, census.tick()));
            }
        }
    }

    private void doubt(
            Deed deed, @Nullable Object member, Life ended, Predicate<@Nullable Object> kept, @Nullable Call site) {
        if (!ended.succeeded) {
            return;
        }
        ended.revisited = true;
        Occasion occasion = occasion(site, ended);
        if (!doubtedKeepers.containsKey(occasion)) {
            doubtedKeepers.put(occasion, keepers.of(kept));
        }
        Line at = site == null ? census.caller() : census.lineOf(site);
        doubts.add(new Use(deed, member, ended, census.running(), doubtedKeepers.get(occasion), at, census.tick()));
    }

    private Occasion occasion(@Nullable Object site, Life ended) {
        Life user = census.running();
        return new Occasion(site, user == null ? null : user.type(), ended.type());
    }

    private Predicate<@Nullable Object> partsOf(Life life) {
        return value -> census.lifeOf(value) == life;
    }
}
