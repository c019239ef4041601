package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.pool.Listeners;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.text.Words;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;

/** What scripts ask of pools. */
record PoolCalls(World world, Guest guest) {
    private static final Map<String, ToLongFunction<PoolReport>> COUNTERS = new TreeMap<>(Map.of(
            "size", PoolReport::size,
            "active", PoolReport::active,
            "idle", PoolReport::idle,
            "peakActive", PoolReport::peakActive,
            "spawned", PoolReport::spawned,
            "returned", PoolReport::returned,
            "recycled", PoolReport::recycled,
            "refused", PoolReport::refused,
            "doubleReturns", PoolReport::doubleReturns));

    Calls members() {
        var members = new Calls("$pool")
                .function("activeActors", in -> guest.objectsOf(world.lives().activeIn(pool(in))))
                .action("releaseAll", in -> world.lives().releaseAll(pool(in)));
        COUNTERS.forEach(
                (name, counter) -> members.property(name, in -> (double) counter.applyAsLong(pool(in).report())));
        return members;
    }

    Calls forRuntime() {
        return new Calls()
                .function("named", in -> world.pools().named(in.text(0, "a pool's name")))
                .function("forType", in -> forType(in.text(0, "a type's name")))
                .function(
                        "ownedBy",
                        in -> world.pools().ownedBy(world.actors().byHandle(in.whole(0)), in.text(1, "a pool's name")))
                .function("typeName", in -> pool(in).type().name())
                .function("declare", this::declare)
                .function("listen", in -> listen(pool(in), in.function(1, "onDespawn's listener")))
                .action(
                        "stopListening",
                        in -> world.pools().listeners().remove(in.object(0, Listeners.Listener.class)));
    }

    private Pool forType(String type) {
        world.holds().requireLife("spawning");
        return world.pools().forType(world.types().named(type));
    }

    /** What is not given stays as it was declared before, or else has its default. */
    private Pool declare(Arguments in) {
        String name = in.text(0, "a pool's name");
        String type = in.textOrNull(1, "the pool option type");
        Double size = in.numberOrNull(2, "the pool option size");
        Double maxSize = in.numberOrNull(3, "the pool option maxSize");
        String whenEmpty = in.textOrNull(4, "the pool option whenEmpty");
        String reuse = in.textOrNull(5, "the pool option reuse");
        Double lifeSpan = in.numberOrNull(6, "the pool option lifeSpan");
        Boolean fixed = in.flagOrNull(7, "the pool option fixed");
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
                                : Refusal.unlessOneOf(PoolSpec.WhenEmpty.class, whenEmpty, "whenEmpty"),
                        reuse == null ? old.reuse() : Refusal.unlessOneOf(PoolSpec.Reuse.class, reuse, "reuse"),
                        lifeSpan == null ? old.lifeSpan() : lifeSpan,
                        fixed == null ? old.fixed() : fixed));
    }

    private Listeners.Listener listen(Pool pool, Object listener) {
        return world.pools().listeners().add(pool, (actor, cause) -> guest.tell(listener, actor, cause));
    }

    private static int count(double value, String option) {
        if (value < 0 || value != Math.rint(value)) {
            throw Refusal.invalid("the pool option " + option + " must be a whole number of 0 or more, but is "
                    + Words.number(value));
        }
        return (int) value;
    }

    private static Pool pool(Arguments in) {
        return in.object(0, Pool.class);
    }
}
