package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.pool.Listeners;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;
import dev.tickpool.script.graal.NumberReader;
import dev.tickpool.script.graal.SharedMemory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What scripts ask of pools. */
final class PoolCalls implements Calls {
    /** In the order in which {@link #form} reads them. */
    private static final List<String> SPAWN_NUMBERS = List.of(
            "x", "y", "z", "angle", "speed", "vx", "vy", "vz", "lifeSpan", "acceleration", "maxSpeed", "turnRate");

    private static final int NOT_PLAIN = -2;

    private final World world;
    private final Guest guest;
    private final double[] numbers = new double[SPAWN_NUMBERS.size()];
    private final NumberReader reader = new NumberReader(SPAWN_NUMBERS);

    PoolCalls(World world, Guest guest) {
        this.world = world;
        this.guest = guest;
    }

    /** Where the runtime writes a spawn's numbers, in the order in which {@link #form} reads them. */
    public Object spawnNumbers() {
        return SharedMemory.of(numbers);
    }

    /** A spawn of a type without code. It gives -2, and does nothing, unless the options are a literal of numbers. */
    public int spawnPlain(Pool pool, Object options) {
        return reader.read(options, numbers) ? ActorCalls.handleOf(world.lives().spawn(pool, form())) : NOT_PLAIN;
    }

    /** The request is null for a type without code, whose fields the runtime then sets. */
    public int spawnWith(Pool pool, @Nullable String name, int parent, @Nullable Object request) {
        Spawn spawn = form();
        spawn.name = name;
        spawn.parent = parent < 0 ? null : world.actors().byHandle(parent);
        spawn.scriptRequest = request;
        return ActorCalls.handleOf(world.lives().spawn(pool, spawn));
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

    private Spawn form() {
        Spawn spawn = world.lives().form();
        spawn.x = Spawn.given(numbers[0], 0);
        spawn.y = Spawn.given(numbers[1], 0);
        spawn.z = Spawn.given(numbers[2], 0);
        spawn.angle = Spawn.given(numbers[3], 0);
        spawn.speed = numbers[4];
        spawn.vx = numbers[5];
        spawn.vy = numbers[6];
        spawn.vz = numbers[7];
        spawn.lifeSpan = numbers[8];
        spawn.acceleration = numbers[9];
        spawn.maxSpeed = numbers[10];
        spawn.turnRate = numbers[11];
        spawn.byScript = true;
        return spawn;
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
            case "spawnNumbers" -> spawnNumbers();
            case "spawnPlain" -> spawnPlain(in.object(0, Pool.class), in.value(1));
            case "spawnWith" -> spawnWith(in.object(0, Pool.class), in.textOrNull(1), in.whole(2), in.valueOrNull(3));
            case "named" -> named(in.text(0));
            case "forType" -> forType(in.text(0));
            case "ownedBy" -> ownedBy(in.whole(0), in.text(1));
            case "typeName" -> typeName(in.object(0, Pool.class));
            case "declare" ->
                declare(
                        in.text(0),
                        in.textOrNull(1),
                        in.numberOrNull(2),
                        in.numberOrNull(3),
                        in.textOrNull(4),
                        in.textOrNull(5),
                        in.numberOrNull(6),
                        in.flagOrNull(7));
            case "counter" -> counter(in.object(0, Pool.class), in.text(1));
            case "listen" -> listen(in.object(0, Pool.class), in.value(1));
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
