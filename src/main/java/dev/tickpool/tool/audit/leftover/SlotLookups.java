package dev.tickpool.tool.audit.leftover;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.WatchedLife;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the expressions that index a table by slot, as {@code alerted[this.poolIndex]} does. The key may have been
 * kept in a field or computed, so this goes by how keys behave: such an expression always uses one table, with one key
 * for each {@code poolIndex} and another for every other.
 */
public final class SlotLookups {
    private static final class Keys {
        final Object table;
        final Map<Integer, Object> byIndex = new HashMap<>();
        final Set<Object> used = new HashSet<>();
        boolean goBySlot = true;

        Keys(Object table) {
            this.table = table;
        }
    }

    private final LifeIndex lives;
    private final Set<ActorType> typesAsked = new HashSet<>();
    private final Map<Witness.Lookup, Keys> lookups = new HashMap<>();
    /** The slot whose {@code poolIndex} was read last, the life whose code did that, and when. */
    private @Nullable Actor asked;

    private @Nullable WatchedLife asker;
    private long askedIn;

    public SlotLookups(LifeIndex lives) {
        this.lives = lives;
    }

    /** A script has read this slot's {@code poolIndex}. */
    public void indexRead(Actor slot) {
        typesAsked.add(slot.type());
        asked = slot;
        asker = lives.running();
        askedIn = lives.tick();
    }

    /** The slot that a key would stand for now: the one that the running code has just asked about, or its own. */
    public @Nullable Actor subject() {
        WatchedLife running = typesAsked.isEmpty() ? null : lives.running();
        if (running == null) {
            return null;
        }
        return running == asker && askedIn == lives.tick()
                ? asked
                : typesAsked.contains(running.slot().type()) ? running.slot() : null;
    }

    public void lookedUp(Object table, Object key, Witness.Lookup lookup, Actor subject) {
        Keys keys = lookups.computeIfAbsent(lookup, _ -> new Keys(table));
        if (keys.goBySlot) {
            Object known = keys.byIndex.putIfAbsent(subject.poolIndex(), key);
            keys.goBySlot = keys.table == table && (known == null ? keys.used.add(key) : known.equals(key));
        }
    }

    /** With only one slot any constant key would pass, so the key must then be the index itself. */
    public Set<Witness.Lookup> found() {
        var found = new HashSet<Witness.Lookup>();
        lookups.forEach((lookup, keys) -> {
            if (keys.goBySlot
                    && (keys.byIndex.size() > 1
                            || keys.byIndex.entrySet().stream().allMatch(SlotLookups::isTheIndex))) {
                found.add(lookup);
            }
        });
        return found;
    }

    private static boolean isTheIndex(Map.Entry<Integer, Object> use) {
        Object key = use.getValue() instanceof Heap.Entry entry ? entry.key() : use.getValue();
        return key.toString().equals(use.getKey().toString());
    }
}
