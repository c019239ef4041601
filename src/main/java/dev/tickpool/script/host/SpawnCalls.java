package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.spec.ColliderSizes;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.NumberReader;
import dev.tickpool.script.graal.boundary.SharedMemory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scripts' spawns. Most are of bullets, which have no code, with a literal of numbers for options. Those are read here,
 * and all others by the runtime.
 */
final class SpawnCalls {
    /** In the order in which {@link #form} reads them. */
    private static final List<String> NUMBERS = List.of(
            "x", "y", "z", "angle", "speed", "vx", "vy", "vz", "lifeSpan", "acceleration", "maxSpeed", "turnRate");

    private static final List<String> OTHERS =
            List.of("name", "attachTo", "turnWithParent", "collider", "fields", "args");

    /** A loop here cannot be cancelled, as one in a script can. */
    private static final int LONGEST_VOLLEY = 10_000;

    private final World world;
    private final Guest guest;
    private final double[] numbers = new double[NUMBERS.size()];
    private final NumberReader reader = new NumberReader(NUMBERS, List.of());
    private final NumberReader readerBesideOthers = new NumberReader(NUMBERS, OTHERS);

    /** Shots from one place, at the angles {@code first + step * i}. */
    private record Fan(double x, double y, double z, double count, double first, double step) {
        static Fan of(Arguments in, int at) {
            return new Fan(
                    in.numberOrNaN(at),
                    in.numberOrNaN(at + 1),
                    in.numberOrNaN(at + 2),
                    in.number(at + 3),
                    in.numberOrNaN(at + 4),
                    in.numberOrNaN(at + 5));
        }
    }

    SpawnCalls(World world, Guest guest) {
        this.world = world;
        this.guest = guest;
    }

    Calls forRuntime() {
        return new Calls()
                .function("numberNames", _ -> String.join(",", NUMBERS))
                .function("otherNames", _ -> String.join(",", OTHERS))
                // Where the numbers wait for `checked`. NaN is "not given".
                .function("numbers", _ -> SharedMemory.of(numbers))
                .function("readNumbers", in -> readerBesideOthers.read(in.value(0), numbers))
                .function("plain", in -> plain(in.object(0, Pool.class), in.value(1)))
                .function("checked", this::checked)
                .function("shape", SpawnCalls::shape)
                // For `volley`: it passes over these keys, which have commas between.
                .function(
                        "readerWithout",
                        in -> new NumberReader(NUMBERS, List.of(in.text(0).split(",", -1))))
                .function(
                        "volley",
                        in -> volley(
                                in.object(0, Pool.class),
                                in.valueOrNull(1),
                                in.object(2, NumberReader.class),
                                in.value(3),
                                Fan.of(in, 4)));
    }

    /** Gives the actor, or null if the pool refuses. It gives false, and does nothing, unless the options are plain. */
    private @Nullable Object plain(Pool pool, Object options) {
        return reader.read(options, numbers) ? guest.objectOf(world.lives().spawn(pool, form(numbers))) : false;
    }

    /**
     * Takes a pool, a name, a parent, a request, which is null for a type without code, turnWithParent and a shape.
     * Gives a handle, or -1.
     */
    private int checked(Arguments in) {
        String name = in.textOrNull(1, "the spawn option name");
        Spawn spawn = form(numbers);
        spawn.name = name;
        spawn.parent = in.whole(2) < 0 ? null : world.actors().byHandle(in.whole(2));
        spawn.scriptRequest = in.valueOrNull(3);
        spawn.turnWithParent = in.given(4) && in.flag(4, "the spawn option turnWithParent");
        spawn.shape = in.given(5) ? in.object(5, Shape.class) : null;
        Pool pool = in.object(0, Pool.class);
        pool.type().spec().checkAttachment(spawn.parent != null, spawn.turnWithParent);
        Actor actor = world.lives().spawn(pool, spawn);
        return actor == null ? -1 : actor.handle();
    }

    /** Takes a pool, a radius, a length, a polygon, and three half extents or none. */
    private static Shape shape(Arguments in) {
        String half = "a half extent";
        return in.object(0, Pool.class)
                .type()
                .spec()
                .shapeWith(new ColliderSizes(
                        in.numberOrNull(1, "collider.radius"),
                        in.numberOrNull(2, "collider.length"),
                        in.count() > 4 ? List.of(in.number(4, half), in.number(5, half), in.number(6, half)) : null,
                        in.given(3) ? in.object(3, Shape.Polygon.class) : null));
    }

    /**
     * Gives the shots that were not refused. It gives null, and does nothing, unless the options are plain and all that
     * it would spawn with is finite. The options' x, y and z count from the fan's.
     */
    private @Nullable List<Object> volley(
            Pool pool, @Nullable Object resetFields, NumberReader shotReader, Object options, Fan fan) {
        // Not the shared array, since a despawn listener may spawn between two shots.
        var shot = new double[NUMBERS.size()];
        if (fan.count > LONGEST_VOLLEY || !shotReader.read(options, shot)) {
            return null;
        }
        shot[0] = fan.x + Spawn.given(shot[0], 0);
        shot[1] = fan.y + Spawn.given(shot[1], 0);
        shot[2] = fan.z + Spawn.given(shot[2], 0);
        if (!Double.isFinite(shot[0] + shot[1] + shot[2] + (fan.first + fan.step * fan.count))) {
            return null;
        }
        var fired = new ArrayList<>((int) fan.count);
        for (int i = 0; i < fan.count; i++) {
            shot[3] = fan.first + fan.step * i;
            Object actor = guest.objectOf(world.lives().spawn(pool, form(shot)));
            if (actor != null) {
                if (resetFields != null) {
                    guest.call(resetFields, actor);
                }
                fired.add(actor);
            }
        }
        return fired;
    }

    private Spawn form(double[] given) {
        Spawn spawn = world.lives().form();
        spawn.x = Spawn.given(given[0], 0);
        spawn.y = Spawn.given(given[1], 0);
        spawn.z = Spawn.given(given[2], 0);
        spawn.angle = Spawn.given(given[3], 0);
        spawn.speed = given[4];
        spawn.vx = given[5];
        spawn.vy = given[6];
        spawn.vz = given[7];
        spawn.lifeSpan = given[8];
        spawn.acceleration = given[9];
        spawn.maxSpeed = given[10];
        spawn.turnRate = given[11];
        spawn.byScript = true;
        return spawn;
    }
}
