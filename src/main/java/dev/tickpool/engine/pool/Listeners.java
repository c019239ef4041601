package dev.tickpool.engine.pool;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Holds;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Despawn listeners. Each belongs to the life whose code added it, and goes with that life. */
public final class Listeners {
    /** One listener on one pool. */
    public static final class Listener {
        private final Pool pool;
        private final @Nullable Actor owner;
        private final BiConsumer<Actor, ReturnCause> call;
        private boolean removed;

        private Listener(Pool pool, @Nullable Actor owner, BiConsumer<Actor, ReturnCause> call) {
            this.pool = pool;
            this.owner = owner;
            this.call = call;
        }
    }

    private final ByActor<List<Listener>> owned = new ByActor<>();
    private final Holds holds;

    Listeners(Holds holds) {
        this.holds = holds;
    }

    public Listener add(Pool pool, BiConsumer<Actor, ReturnCause> call) {
        holds.requireLife("adding a listener");
        Actor owner = holds.running();
        var listener = new Listener(pool, owner, call);
        if (owner != null && !owner.active()) {
            return listener;
        }
        // A new list each time, so that a return that is under way goes on with the one that it has.
        pool.listeners = new ArrayList<>(pool.listeners);
        pool.listeners.add(listener);
        if (owner != null) {
            List<Listener> siblings = Objects.requireNonNullElseGet(owned.get(owner), ArrayList::new);
            siblings.removeIf(sibling -> sibling.removed);
            siblings.add(listener);
            owned.put(owner, siblings);
        }
        return listener;
    }

    public void remove(Listener listener) {
        listener.removed = true;
        listener.pool.listeners = new ArrayList<>(listener.pool.listeners);
        listener.pool.listeners.remove(listener);
    }

    void removeAllOf(Actor owner) {
        List<Listener> listeners = owned.remove(owner);
        if (listeners != null) {
            listeners.forEach(this::remove);
        }
    }

    void tell(Pool pool, Actor actor, ReturnCause cause) {
        List<Listener> listeners = pool.listeners;
        for (int i = 0; i < listeners.size(); i++) {
            Listener listener = listeners.get(i);
            if (listener.removed) {
                continue;
            }
            // One that a module added has no actor of its own, and runs as the returned one.
            holds.enter(listener.owner == null ? actor : listener.owner);
            listener.call.accept(actor, cause);
            holds.leave();
        }
    }
}
