package dev.tickpool.engine.pool;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.actor.Returns;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.collision.Collisions;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.motion.Movement;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.timer.LifeSpans;
import dev.tickpool.engine.timer.Timers;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Begins and ends lives: the one place that knows all that a spawn sets up and a return takes down. */
public final class Lives implements Returns {
    private final WorldCore core;
    private final Holds holds;
    private final Pools pools;
    private final Slots slots;
    private final Movement movement;
    private final Scheduler scheduler;
    private final Timers timers;
    private final LifeSpans lifeSpans;
    private final Collisions collisions;
    /** One for each depth of hooks, since a spawn's hooks may spawn. */
    private final Spawn[] forms = new Spawn[Holds.MAX_DEPTH + 1];

    public Lives(
            WorldCore core,
            Pools pools,
            Movement movement,
            Scheduler scheduler,
            Timers timers,
            LifeSpans lifeSpans,
            Collisions collisions) {
        this.core = core;
        this.pools = pools;
        this.movement = movement;
        this.scheduler = scheduler;
        this.timers = timers;
        this.lifeSpans = lifeSpans;
        this.collisions = collisions;
        holds = core.holds();
        slots = pools.slots();
        Arrays.setAll(forms, _ -> new Spawn());
    }

    /** An empty form, to fill in and give to {@link #spawn} at once. */
    public Spawn form() {
        return forms[holds.depth()].clear();
    }

    /** The slot that was given a life, which its hooks may already have ended; null if the pool refused. */
    public @Nullable Actor spawn(Pool pool, Spawn spawn) {
        check(spawn);
        Actor parent = spawn.parent;
        if (parent != null) {
            holds.hold(parent);
        }
        Actor actor = take(pool);
        if (actor == null) {
            pool.counters.refused();
            core.history().refused(pool.declaration.origin);
        } else {
            begin(actor, pool, spawn);
        }
        if (parent != null) {
            holds.letGo(parent);
        }
        return actor;
    }

    /** A script's or a client's return. */
    public void release(Actor actor) {
        holds.requireLife("releasing");
        if (actor.active()) {
            end(actor, ReturnCause.RELEASED);
        } else {
            slots.home(actor).counters.returnedTwice();
        }
    }

    /** In spawn order. */
    public Found activeIn(Pool pool) {
        var found = new Found();
        pool.roster(slots).forEach(found::add);
        return found;
    }

    /** Those that the hooks of these returns spawn are left alone. */
    public void releaseAll(Pool pool) {
        holds.requireLife("releasing");
        Found active = activeIn(pool);
        for (int i = 0; i < active.size(); i++) {
            if (active.stillLives(i)) {
                end(active.get(i), ReturnCause.RELEASED);
            }
        }
    }

    @Override
    public void end(Actor actor, ReturnCause cause) {
        holds.hold(actor);
        endAlone(actor, cause);
        if (movement.firstAttachedTo(actor) != null) {
            endAttached(actor);
        }
        holds.letGo(actor);
    }

    /** Depth first and in spawn order, with no recursion, since a chain can be long. */
    private void endAttached(Actor root) {
        var parents = new ArrayDeque<Actor>();
        holds.hold(root);
        parents.push(root);
        while (!parents.isEmpty()) {
            Actor child = movement.firstAttachedTo(parents.element());
            if (child == null) {
                holds.letGo(parents.pop());
            } else {
                holds.hold(child);
                parents.push(child);
                endAlone(child, ReturnCause.PARENT_RETURNED);
            }
        }
    }

    private void check(Spawn spawn) {
        holds.requireLife("spawning");
        if (pools.loading()) {
            throw Refusal.invalid(
                    "a script cannot spawn while it is loaded: spawn in a hook, or in the scenario's actors");
        }
        if (!Double.isNaN(spawn.speed) && spawn.givesVelocity()) {
            throw Refusal.invalid("a spawn takes either speed or vx, vy and vz, not both");
        }
        if (spawn.lifeSpan < 0 || spawn.maxSpeed < 0) {
            throw Refusal.invalid((spawn.lifeSpan < 0 ? "lifeSpan" : "maxSpeed") + " must not be negative");
        }
        core.actors().requireFreeName(spawn.name);
        if (spawn.parent != null && !spawn.parent.active()) {
            throw Refusal.invalid("attachTo names an actor whose life has ended");
        }
    }

    private @Nullable Actor take(Pool pool) {
        Actor actor = pool.idle.take();
        if (actor == null) {
            PoolSpec spec = pool.declaration.spec;
            actor = switch (spec.whenEmpty()) {
                case GROW -> pool.counters.size() < spec.maxSize() ? slots.grow(pool) : null;
                case FAIL -> null;
                case RECYCLE -> recycle(pool);
            };
        }
        if (actor != null) {
            slots.reuse(actor);
        }
        return actor;
    }

    private @Nullable Actor recycle(Pool pool) {
        Actor oldest = pool.oldestFirst == null ? null : pool.oldestFirst.oldestFree(holds);
        if (oldest != null) {
            holds.hold(oldest);
            end(oldest, ReturnCause.RECYCLED);
            holds.keep(oldest);
            oldest.dropName();
            pool.counters.returned(true);
            core.history().freed(oldest);
        }
        return oldest;
    }

    private void begin(Actor actor, Pool pool, Spawn spawn) {
        if (spawn.name != null && core.actors().byName(spawn.name) != null) {
            throw core.fuse().blow("the name '" + spawn.name + "' was taken by the hooks of a recycled actor");
        }
        boolean orphan = spawn.parent != null && !spawn.parent.active();
        ActorType type = actor.type();
        core.actors().begin(actor, spawn.name, core.clock().tick());
        pool.counters.spawned(core.clock().tick());
        if (pool.oldestFirst != null) {
            pool.oldestFirst.add(actor);
        }
        Double poolsLifeSpan = pool.declaration.spec.lifeSpan();
        lifeSpans.set(
                actor,
                Spawn.given(
                        spawn.lifeSpan,
                        poolsLifeSpan != null ? poolsLifeSpan : type.spec().lifeSpan()));
        movement.begin(actor, spawn);
        scheduler.begin(actor);
        core.history().spawned(actor, pool.declaration.origin);
        type.mirror().resetFields(actor, spawn);
        if (type.bare() && !orphan) {
            core.history().began(actor);
            return;
        }
        holds.enter(actor);
        for (int i = 0; i < type.behaviours().size() && actor.active(); i++) {
            type.behaviours().get(i).spawn(actor, spawn);
        }
        if (orphan && actor.active()) {
            end(actor, ReturnCause.PARENT_RETURNED);
        }
        if (actor.active()) {
            core.history().began(actor);
        }
        holds.leave();
    }

    /** The caller holds the actor. */
    private void endAlone(Actor actor, ReturnCause cause) {
        Pool pool = slots.home(actor);
        ActorType type = actor.type();
        core.actors().end(actor, core.clock().tick());
        movement.end(actor);
        scheduler.end(actor);
        lifeSpans.cancel(actor);
        timers.cancelAll(actor);
        core.history().returned(actor, pool.declaration.origin, cause);
        if (!type.bare()) {
            holds.enter(actor);
            type.behaviours().forEach(behaviour -> behaviour.returned(actor, cause));
            holds.leave();
        }
        pools.listeners().tell(pool, actor, cause);
        pools.listeners().removeAllOf(actor);
        collisions.endAll(actor);
        if (!type.spec().poolable()) {
            holds.enter(actor);
            type.behaviours().forEach(behaviour -> behaviour.destroy(actor));
            holds.leave();
        }
    }
}
