package dev.tickpool.engine.pool;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.TypeSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Creates slots, prewarms them, takes them back and destroys them. */
final class Slots {
    private final Actors actors;
    private final Holds holds;
    private final Fuse fuse;
    private final Declarations declarations;
    private final PoolPolicy policy;
    private final Consumer<Actor> forget;
    private final ByActor<Pool> homes = new ByActor<>();
    private final ByActor<List<Pool>> ownedPools = new ByActor<>();
    /** By handle: the slots whose first object was prewarmed. */
    private final BitSet prewarmed = new BitSet();

    /** @param forget drops what other subjects keep of a slot's last life */
    Slots(Actors actors, Holds holds, Fuse fuse, Declarations declarations, PoolPolicy policy, Consumer<Actor> forget) {
        this.actors = actors;
        this.holds = holds;
        this.fuse = fuse;
        this.declarations = declarations;
        this.policy = policy;
        this.forget = forget;
    }

    Pool home(Actor actor) {
        return Objects.requireNonNull(homes.get(actor));
    }

    /** In the order in which its type declares them. */
    List<Pool> ownedBy(Actor actor) {
        return Objects.requireNonNullElse(ownedPools.get(actor), List.of());
    }

    void requireRoom(TypeSpec type, int count) {
        int limit = policy.limits().actors();
        if (count > 0 && actors.slots() + count * declarations.slotsFor(type) > limit) {
            throw Refusal.limit("actors", limit, "there is no room for " + count + " more of " + type.name());
        }
    }

    void requireRoom(Pool pool, int more) {
        int limit = policy.limits().poolSize();
        if (more > 0 && pool.counters.size() + more > limit) {
            throw Refusal.limit("poolSize", limit, "the pool '" + pool.declaration.spec.name() + "' cannot grow");
        }
        requireRoom(pool.type().spec(), more);
    }

    /** Tops the pool up to its size. */
    void prewarm(Pool pool) {
        // A script may declare its own pool while that pool creates it.
        if (pool.filling) {
            return;
        }
        pool.filling = true;
        pool.type().reserve(Math.max(0, pool.declaration.spec.size() - pool.counters.size()));
        while (pool.counters.size() < pool.declaration.spec.size()) {
            if (holds.depth() == 0) {
                fuse.renew();
            }
            Actor actor = create(pool, true);
            pool.idle.addNew(actor);
        }
        pool.filling = false;
    }

    /** A new slot, which is not among the idle ones. */
    Actor grow(Pool pool) {
        requireRoom(pool, 1);
        return create(pool, pool.declaration.warmsWhatItGrows());
    }

    /** Readies a slot that has had a life for its next, if the run wants it with a new script object, made as its first was. */
    void reuse(Actor actor) {
        if (actor.id() != 0 && policy.freshScripts().test(actor.type().name())) {
            actor.type().mirror().detach(actor, ghostOf(home(actor).declaration));
            actor.forgetLastLife();
            forget.accept(actor);
            introduce(actor, prewarmed.get(actor.handle()));
            actor.type().mirror().carryKeptFields(actor);
        }
    }

    /** For a slot whose life has ended, once nothing holds it. */
    void takeBack(Actor actor) {
        Pool pool = home(actor);
        pool.counters.returned(false);
        actor.dropName();
        if (pool.closed) {
            destroy(actor);
        } else {
            pool.idle.addReturned(actor);
        }
    }

    void destroyIdle(Pool pool) {
        for (Actor actor = pool.idle.take(); actor != null; actor = pool.idle.take()) {
            destroy(actor);
        }
    }

    private Actor create(Pool pool, boolean warm) {
        Actor actor = actors.create(pool.type(), pool.name() == null ? -1 : pool.nextIndex++);
        homes.put(actor, pool);
        pool.counters.resized(1);
        List<PoolSpec> specs = pool.type().spec().pools();
        if (!specs.isEmpty()) {
            var pools = new ArrayList<Pool>();
            for (PoolSpec spec : specs) {
                pools.add(new Pool(declarations.owned(pool.type(), spec.name()), actor));
                pools.getLast().declaration.pools.add(pools.getLast());
                prewarm(pools.getLast());
            }
            ownedPools.put(actor, pools);
        }
        prewarmed.set(actor.handle(), warm);
        introduce(actor, warm);
        return actor;
    }

    private void introduce(Actor actor, boolean warm) {
        ActorType type = actor.type();
        if (type.bare()) {
            return;
        }
        holds.beginCreation();
        holds.hold(actor);
        holds.enter(actor);
        type.behaviours().forEach(behaviour -> behaviour.create(actor));
        type.behaviours().forEach(behaviour -> behaviour.beginPlay(actor));
        if (warm) {
            type.behaviours().forEach(behaviour -> behaviour.returned(actor, ReturnCause.PREWARM));
        }
        holds.leave();
        holds.keep(actor);
        holds.endCreation();
    }

    private void destroy(Actor actor) {
        Pool home = home(actor);
        actor.type().mirror().detach(actor, ghostOf(home.declaration));
        for (Pool pool : ownedBy(actor)) {
            pool.closed = true;
            pool.declaration.pools.remove(pool);
            destroyIdle(pool);
        }
        home.counters.resized(-1);
        ownedPools.remove(actor);
        homes.remove(actor);
        forget.accept(actor);
        actors.destroy(actor);
    }

    private Actor ghostOf(Declaration declaration) {
        if (declaration.ghost == null || declaration.ghost.type() != declaration.type) {
            declaration.ghost = actors.create(declaration.type, -1);
            homes.put(declaration.ghost, new Pool(declaration, null));
        }
        return declaration.ghost;
    }
}
