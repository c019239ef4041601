package dev.tickpool.tool.audit.stale;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.play.SourceLine;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness.Purpose;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.WatchedLife;
import dev.tickpool.tool.audit.stale.ReferencePaths.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Sees scripts use ended lives, in a world where each life has an object of its own.
 *
 * <p>A use after the tick of the end is a fault. Asking for {@code id} or {@code active}, comparing the object or
 * looking it up is only a <i>doubt</i>, and only once the slot has another life, since until then a reused object gives
 * the same answer.
 */
public final class StaleUses {
    private static final Set<String> LOOKUPS =
            Set.of("has", "get", "set", "add", "delete", "includes", "indexOf", "lastIndexOf");
    /** Functions of {@code Object} that read their argument's members, with no tap to tell of it. */
    private static final Set<String> OPENING = Set.of("assign", "keys", "values", "entries", "hasOwn");

    /** These do so whatever they are called on. */
    private static final Set<String> ALWAYS_OPENING = Set.of("...", "stringify", "addPrerequisite");
    /** How many of a slot's earlier lives are looked for as keys. An older one would have been noticed by then. */
    private static final int KEYS_KEPT = 16;

    /** What was done with the ended life. */
    public enum Action {
        USE,
        QUESTION,
        COMPARISON,
        LOOKUP,
        /** One of its functions is run, which does not look at it. */
        CALL,
        /** Nothing: it is only kept. */
        NONE
    }

    /** The member is the property that was read or written, or the function that was called, where there was one. */
    public record Use(
            Action action,
            @Nullable Object member,
            WatchedLife ended,
            @Nullable WatchedLife user,
            @Nullable Location location,
            @Nullable SourceLine at,
            long tick) {}

    /** A fault is reported once for each of these, since a helper's line may run for several types. */
    private record Occasion(@Nullable Object site, @Nullable String user, String ended) {}

    /** What scripts have done with one life. */
    private static final class Usage {
        /** Whether it has been handed to any method, and so may have been put in a collection. */
        boolean collected;
        /** The last tick in which a script looked at it after its end; -1 for none. */
        long lookedAtIn = -1;
        /** The id of the life whose code last used it when it was stale. */
        long misusedBy;
    }

    private final LifeIndex lives;
    private final DeadListeners listeners;
    private final Map<WatchedLife, Usage> usage = new WeakHashMap<>();
    private final ReferencePaths paths;
    private final List<Use> faults = new ArrayList<>();
    private final Set<Occasion> judged = new HashSet<>();
    private final Map<Occasion, @Nullable Location> doubtedLocations = new HashMap<>();
    private final Set<String> mistaken = new HashSet<>();
    private final List<Use> doubts = new ArrayList<>();
    /** For each slot, the objects of its earlier lives that may be keys. */
    private final Map<Actor, Deque<Object>> keys = new HashMap<>();

    private int depth;
    /** The ended life whose method is running. The call is the fault, so its own uses of {@code this} are not reported. */
    private @Nullable WatchedLife called;

    private int calledAt;

    public StaleUses(LifeIndex lives) {
        this.lives = lives;
        paths = new ReferencePaths(lives);
        listeners = new DeadListeners(lives);
    }

    public static boolean isQuestion(@Nullable Object member) {
        return "id".equals(member) || "active".equals(member);
    }

    public List<Use> faults() {
        return faults;
    }

    /** The types of the ended lives that were used after their slot had a new life. A real run uses that new life. */
    public Set<String> mistaken() {
        return mistaken;
    }

    /** Those of the current tick, in order. */
    public List<Use> doubts() {
        return doubts;
    }

    public ReferencePaths paths() {
        return paths;
    }

    public DeadListeners listeners() {
        return listeners;
    }

    /** Whether any script has looked at the life since it ended. */
    public boolean wasRevisited(WatchedLife ended) {
        return usageOf(ended).lookedAtIn >= 0;
    }

    public void endTick() {
        doubts.clear();
    }

    /** The slot gets a new life, and this was the object of the life before. */
    public void succeeded(Actor slot, Object object) {
        Deque<Object> earlier = keys.computeIfAbsent(slot, _ -> new ArrayDeque<>());
        WatchedLife last = lives.lifeOf(earlier.peek());
        if (last != null && !usageOf(last).collected) {
            earlier.pop();
        }
        earlier.push(object);
        if (earlier.size() > KEYS_KEPT) {
            earlier.removeLast();
        }
    }

    /** The part is the life whose actor or component the holder is; null for any other holder. */
    public void read(Object holder, @Nullable WatchedLife part, Object key, Purpose purpose, Call site) {
        WatchedLife life = part != null ? part : lives.lifeOf(Heap.actorBehind(holder));
        if (life != null && life.end() != null) {
            touch(life, key, site);
            if (purpose == Purpose.METHOD && called == null && life.endedBefore(lives.tick())) {
                called = life;
                calledAt = depth;
            }
        }
        if (part != null || Closures.isScope(holder) || Closures.isFunction(holder)) {
            paths.read(holder, key, Heap.get(holder, key));
        }
    }

    public void write(Object holder, @Nullable WatchedLife part, Object key, Call site) {
        listeners.acted();
        WatchedLife life = part != null ? part : lives.lifeOf(Heap.actorBehind(holder));
        if (life != null && life.end() != null) {
            touch(life, key, site);
        }
    }

    /** The member is null, as is the site, where the runtime does it for a script. */
    public void touch(WatchedLife ended, @Nullable Object member, @Nullable Call site) {
        usageOf(ended).lookedAtIn = lives.tick();
        boolean question = isQuestion(member);
        if (question || !ended.endedBefore(lives.tick())) {
            doubt(question ? Action.QUESTION : Action.USE, member, ended, partsOf(ended), site);
        } else if (ended != called) {
            if (ended.succeeded()) {
                mistaken.add(ended.type());
            }
            fault(ended, member, site);
        }
    }

    public void passed(@Nullable Object receiver, String method, Object value, Call site) {
        listeners.passed(value);
        WatchedLife life = lives.lifeOf(value);
        if (life == null) {
            return;
        }
        usageOf(life).collected |= receiver != null;
        boolean opened = Closures.isBuiltIn(receiver) ? OPENING.contains(method) : ALWAYS_OPENING.contains(method);
        if (life.end() != null && opened) {
            touch(life, null, site);
        } else if (life.end() != null) {
            listeners.lookedAt(life);
            doubt(Action.COMPARISON, null, life, partsOf(life), site);
        } else if (receiver != null
                && LOOKUPS.contains(method)
                && keys.containsKey(life.slot())
                && !Heap.has(receiver, value)) {
            for (Object earlier : keys.get(life.slot())) {
                WatchedLife ended = lives.lifeOf(earlier);
                if (ended != null && ended != life && Heap.has(receiver, earlier)) {
                    doubt(Action.LOOKUP, null, ended, each -> each == receiver, site);
                    return;
                }
            }
        }
    }

    public void enter() {
        depth++;
        listeners.acted();
    }

    /** A listener that has looked at its life has been judged for that already. */
    public void leaveFunction() {
        DeadListeners.Listener listener = listeners.leave();
        if (listener == null || usageOf(listener.ended()).lookedAtIn == lives.tick()) {
            return;
        }
        WatchedLife ended = listener.ended();
        Call site = listener.site() == null ? Closures.siteOf(listener.function()) : listener.site();
        usageOf(ended).lookedAtIn = lives.tick();
        if (judged.add(occasion(site, ended))) {
            Location location = paths.of(partsOf(ended).or(value -> value == listener.function()));
            faults.add(new Use(
                    Action.CALL,
                    Closures.nameOf(listener.function()),
                    ended,
                    lives.running(),
                    location,
                    lives.lineOf(site),
                    lives.tick()));
        }
    }

    public void leave() {
        if (--depth < calledAt) {
            called = null;
        }
    }

    private void fault(WatchedLife ended, @Nullable Object member, @Nullable Call site) {
        WatchedLife user = lives.running();
        boolean again = user != null && usageOf(ended).misusedBy == user.id();
        usageOf(ended).misusedBy = user == null ? 0 : user.id();
        SourceLine at = site == null ? lives.caller() : null;
        if (judged.add(occasion(site == null ? at : site, ended))) {
            Location location = paths.of(partsOf(ended));
            // With no location to tell them apart, one actor's uses of one life are one fault.
            if (location != null || !again) {
                at = site == null ? at : lives.lineOf(site);
                faults.add(new Use(Action.USE, member, ended, user, location, at, lives.tick()));
            }
        }
    }

    private void doubt(
            Action action,
            @Nullable Object member,
            WatchedLife ended,
            Predicate<@Nullable Object> kept,
            @Nullable Call site) {
        if (!ended.succeeded()) {
            return;
        }
        usageOf(ended).lookedAtIn = lives.tick();
        Occasion occasion = occasion(site, ended);
        if (!doubtedLocations.containsKey(occasion)) {
            doubtedLocations.put(occasion, paths.of(kept));
        }
        SourceLine at = site == null ? lives.caller() : lives.lineOf(site);
        doubts.add(new Use(action, member, ended, lives.running(), doubtedLocations.get(occasion), at, lives.tick()));
    }

    private Usage usageOf(WatchedLife life) {
        return usage.computeIfAbsent(life, _ -> new Usage());
    }

    private Occasion occasion(@Nullable Object site, WatchedLife ended) {
        WatchedLife user = lives.running();
        return new Occasion(site, user == null ? null : user.type(), ended.type());
    }

    private Predicate<@Nullable Object> partsOf(WatchedLife life) {
        return value -> lives.lifeOf(value) == life;
    }
}
