package dev.tickpool.engine.actor;

import dev.tickpool.engine.error.Refusal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All of a world's slots, and its active actors by id and by name. */
public final class Actors {
    private final Roster roster = new Roster();
    private final Map<String, Actor> byName = new HashMap<>();
    private final Deque<Integer> freeHandles = new ArrayDeque<>();
    private Actor[] byHandle = {};
    private int handles;
    private long lastId;
    private int active;

    public Actor create(ActorType type, int poolIndex) {
        int handle = freeHandles.isEmpty() ? handles++ : freeHandles.pop();
        if (handle == byHandle.length) {
            byHandle = Arrays.copyOf(byHandle, handle + handle / 2 + 16);
        }
        byHandle[handle] = type.newActor(handle, poolIndex);
        return byHandle[handle];
    }

    public void destroy(Actor actor) {
        actor.destroyed = true;
        actor.type().free(actor);
        freeHandles.push(actor.handle());
    }

    /** Starts a life in the slot, under the next id. */
    public void begin(Actor actor, @Nullable String name, long tick) {
        actor.begin(++lastId, name, tick);
        actor.type().enlist(actor);
        roster.add(actor);
        if (name != null) {
            byName.put(name, actor);
        }
        active++;
    }

    public void end(Actor actor) {
        actor.end();
        actor.type().bodies().active().remove(actor.row());
        if (actor.name() != null) {
            byName.remove(actor.name());
        }
        active--;
    }

    public Actor byHandle(int handle) {
        return byHandle[handle];
    }

    public @Nullable Actor byId(long id) {
        return roster.find(id);
    }

    public @Nullable Actor byName(String name) {
        return byName.get(name);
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

    public int active() {
        return active;
    }

    /** Active and idle together. */
    public int slots() {
        return handles - freeHandles.size();
    }
}
