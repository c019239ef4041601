package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.pool.Listeners;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import org.jspecify.annotations.Nullable;

/** What scripts ask of pools. */
final class PoolCalls implements Calls {
    private final World world;
    private final Guest guest;

    PoolCalls(World world, Guest guest) {
        this.world = world;
        this.guest = guest;
    }

    public Pool named(String name) {
        return world.pools().named(name);
    }

    public Pool forType(String type) {
        world.holds().requireLife("spawning");
        return world.pools().forType(world.types().named(type));
    }

    public Pool ownedBy(int handle, String name) {
        return world.pools().ownedBy(world.actors().byHandle(handle), name);
    }

    public String typeName(Pool pool) {
        return pool.type().name();
    }

    /** What is not given stays as it was declared before, or else has its default. */
    public Pool declare(
            String name,
            @Nullable String type,
            @Nullable Double size,
            @Nullable Double maxSize,
            @Nullable String whenEmpty,
            @Nullable String reuse,
            @Nullable Double lifeSpan,
            @Nullable Boolean fixed) {
        Pool known = world.pools().find(name);
        if (known == null && type == null) {
            throw Refusal.invalid("the new pool '" + name + "' needs a type");
        }
        if (lifeSpan != null) {
            world.clock().units(lifeSpan, "the pool option lifeSpan");
        }
        PoolSpec old = known != null ? known.asked() : PoolSpec.growing(name, String.valueOf(type));
        return world.pools()
                .declare(new PoolSpec(
                        name,
                        type == null ? old.type() : type,
                        size == null ? old.size() : count(size, "size"),
                        maxSize == null ? old.maxSize() : count(maxSize, "maxSize"),
                        whenEmpty == null
                                ? old.whenEmpty()
                                : Words.choose(PoolSpec.WhenEmpty.class, whenEmpty, "whenEmpty"),
                        reuse == null ? old.reuse() : Words.choose(PoolSpec.Reuse.class, reuse, "reuse"),
                        lifeSpan == null ? old.lifeSpan() : lifeSpan,
                        fixed == null ? old.fixed() : fixed));
    }

    public double counter(Pool pool, String name) {
        PoolReport report = pool.report();
        return (double)
                switch (name) {
                    case "size" -> report.size();
                    case "active" -> report.active();
                    case "idle" -> report.idle();
                    case "peakActive" -> report.peakActive();
                    case "spawned" -> report.spawned();
                    case "returned" -> report.returned();
                    case "recycled" -> report.recycled();
                    case "refused" -> report.refused();
                    case "doubleReturns" -> report.doubleReturns();
                    default -> throw new IllegalArgumentException(name);
                };
    }

    public Listeners.Listener listen(Pool pool, Object listener) {
        return world.pools().listeners().add(pool, (actor, cause) -> guest.tell(listener, actor, cause));
    }

    public void stopListening(Listeners.Listener listener) {
        world.pools().listeners().remove(listener);
    }

    private static int count(double value, String option) {
        if (value < 0 || value != Math.rint(value)) {
            throw Refusal.invalid("the pool option " + option + " must be a whole number of 0 or more, but is "
                    + Words.number(value));
        }
        return (int) value;
    }

    @Override
    public @Nullable Object call(String name, Arguments in) {
        return switch (name) {
            case "named" -> named(in.text(0, "a pool's name"));
            case "forType" -> forType(in.text(0, "a type's name"));
            case "ownedBy" -> ownedBy(in.whole(0), in.text(1, "a pool's name"));
            case "typeName" -> typeName(in.object(0, Pool.class));
            case "declare" ->
                declare(
                        in.text(0, "a pool's name"),
                        in.textOrNull(1, "the pool option type"),
                        in.numberOrNull(2, "the pool option size"),
                        in.numberOrNull(3, "the pool option maxSize"),
                        in.textOrNull(4, "the pool option whenEmpty"),
                        in.textOrNull(5, "the pool option reuse"),
                        in.numberOrNull(6, "the pool option lifeSpan"),
                        in.flagOrNull(7, "the pool option fixed"));
            case "counter" -> counter(in.object(0, Pool.class), in.text(1));
            case "listen" -> listen(in.object(0, Pool.class), in.function(1, "onDespawn's listener"));
            default -> perform(name, in);
        };
    }

    private @Nullable Object perform(String name, Arguments in) {
        switch (name) {
            case "stopListening" -> stopListening(in.object(0, Listeners.Listener.class));
            default -> throw new IllegalArgumentException(name);
        }
        return null;
    }
}
