package dev.tickpool.engine.actor;

import dev.tickpool.engine.error.Refusal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** All of a world's slots, and its active actors by id and by name. */
public final class Actors {
    /** A bound for scripts that give each bullet a name of its own. */
    private static final int RETURNED_NAMES_KEPT = 100_000;

    private final Handles handles = new Handles();
    private final Roster roster = newRoster();
    private final Map<String, Actor> byName = new HashMap<>();
    /** The tick in which each name's latest life ended, oldest first. */
    private final SequencedMap<String, Long> returnedNames = new LinkedHashMap<>();

    private long lastId;
    private int active;

    public Actor create(ActorType type, int poolIndex) {
        return handles.create(type, poolIndex);
    }

    public void destroy(Actor actor) {
        actor.destroyed = true;
        actor.type().free(actor);
        handles.free(actor.handle());
    }

    /** Has the next life's id be this much higher. */
    public void skipIds(long count) {
        lastId += count;
    }

    /** Starts a life in the slot, under the next id. */
    public void begin(Actor actor, @Nullable String name, long tick) {
        actor.begin(++lastId, name, tick);
        handles.begin(actor.handle(), lastId);
        actor.type().enlist(actor);
        roster.add(actor);
        if (name != null) {
            byName.put(name, actor);
        }
        active++;
    }

    public void end(Actor actor, long tick) {
        actor.end();
        handles.end(actor.handle());
        actor.type().bodies().active().remove(actor.row());
        if (actor.name() != null) {
            byName.remove(actor.name());
            returnedNames.putLast(actor.name(), tick);
            if (returnedNames.size() > RETURNED_NAMES_KEPT) {
                returnedNames.pollFirstEntry();
            }
        }
        active--;
    }

    public Actor byHandle(int handle) {
        return handles.actor(handle);
    }

    public @Nullable Actor byId(long id) {
        return roster.find(id);
    }

    public @Nullable Actor byName(String name) {
        return byName.get(name);
    }

    /** The tick in which an actor with this name was last returned; null if none was. */
    public @Nullable Long returnTick(String name) {
        return returnedNames.get(name);
    }

    /** Of the active actors, and of those that have been returned. */
    public SortedSet<String> names() {
        var names = new TreeSet<>(byName.keySet());
        names.addAll(returnedNames.keySet());
        return names;
    }

    /** That of the latest spawn. */
    public long lastId() {
        return lastId;
    }

    public void requireFreeName(@Nullable String name) {
        Actor holder = name == null ? null : byName.get(name);
        if (holder != null) {
            throw Refusal.conflict("the name '" + name + "' is taken by the active actor " + holder.culprit());
        }
    }

    public Roster roster() {
        return roster;
    }

    Roster newRoster() {
        return new Roster(handles);
    }

    public int active() {
        return active;
    }

    /** Active and idle together. */
    public int slots() {
        return handles.inUse();
    }
}
