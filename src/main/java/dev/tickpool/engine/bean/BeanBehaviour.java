package dev.tickpool.engine.bean;

import dev.tickpool.api.Collidable;
import dev.tickpool.api.Poolable;
import dev.tickpool.api.ReturnCause;
import dev.tickpool.api.Tickable;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.actor.Lineup;
import dev.tickpool.engine.actor.Spawn;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Calls the hooks of one prototype bean, which has an instance for each slot. */
public final class BeanBehaviour implements Behaviour {
    private final BeanWorld world;
    private final Supplier<Poolable> prototype;
    private final int part;
    private final ByActor<Poolable> instances = new ByActor<>();

    public BeanBehaviour(BeanWorld world, Supplier<Poolable> prototype, int part) {
        this.world = world;
        this.prototype = prototype;
        this.part = part;
    }

    @Override
    public void create(Actor actor) {
        world.guard(() -> instances.put(actor, prototype.get()));
    }

    @Override
    public void beginPlay(Actor actor) {
        world.guard(() -> bean(actor).onBeginPlay(view(actor)));
    }

    @Override
    public void spawn(Actor actor, Spawn spawn) {
        var args = new LinkedHashMap<String, @Nullable Object>();
        if (actor.type().mirror().args(spawn) instanceof Map<?, ?> given) {
            given.forEach((key, value) -> args.put(String.valueOf(key), value));
        }
        world.guard(() -> bean(actor).onSpawnFromPool(view(actor), args));
    }

    @Override
    public void tick(Lineup run) {
        while (run.next()) {
            if (bean(run.current()) instanceof Tickable tickable) {
                world.guard(() -> tickable.onTick(view(run.current()), run.dt()));
            }
        }
    }

    @Override
    public void hit(Actor actor, Actor other, Impact impact) {
        if (bean(actor) instanceof Collidable collidable) {
            world.guard(() -> collidable.onHit(view(actor), world.view(other)));
        }
    }

    @Override
    public void hitEnd(Actor actor, Actor other) {
        if (bean(actor) instanceof Collidable collidable) {
            world.guard(() -> collidable.onHitEnd(view(actor), world.view(other)));
        }
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        world.guard(() -> bean(actor).onReturnToPool(view(actor), cause));
    }

    @Override
    public void destroy(Actor actor) {
        world.guard(() -> bean(actor).onDestroy(view(actor)));
        instances.remove(actor);
    }

    private Poolable bean(Actor actor) {
        return Objects.requireNonNull(instances.get(actor));
    }

    private BeanActor view(Actor actor) {
        return new BeanActor(world, actor, part);
    }
}
