package dev.tickpool.script.host;

import static java.util.Objects.requireNonNullElse;

import dev.tickpool.engine.World;
import dev.tickpool.engine.record.Dice;
import dev.tickpool.engine.spec.Bounds;
import dev.tickpool.engine.timer.Clock;
import dev.tickpool.script.graal.boundary.Calls;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What scripts ask of the world as a whole. */
record WorldCalls(World world, Guest guest) {
    Calls members() {
        return new Calls()
                .property("tick", _ -> (double) world.clock().tick())
                .property("time", _ -> world.clock().seconds())
                .property("stopped", _ -> world.stopped())
                .function("get", in -> in.given(0) ? byId(in.number(0, "an actor's id")) : null)
                .function("find", in -> guest.objectOf(world.actors().byName(in.text(0, "an actor's name"))));
    }

    Calls metrics() {
        return new Calls()
                .action(
                        "add",
                        in -> world.metrics()
                                .add(
                                        in.text(0, "a metric's name"),
                                        requireNonNullElse(in.numberOrNull(1, "a metric's change"), 1.0)))
                .action(
                        "set",
                        in -> world.metrics().set(in.text(0, "a metric's name"), in.number(1, "a metric's value")));
    }

    Calls forRuntime() {
        return new Calls()
                .function("tickRate", _ -> world.clock().tickRate())
                .function("unitsPerTick", _ -> Math.toIntExact(Clock.UNITS_PER_TICK))
                // Whole ones, as Date has them.
                .function("milliseconds", _ -> (double)
                        Math.floorDiv(world.clock().tick() * 1000, world.clock().tickRate()))
                .function("bounds", _ -> JsonText.of(edges(world.spec().bounds())))
                .function("params", _ -> JsonText.of(world.spec().params()))
                .function("random", _ -> random())
                .function("stream", in -> world.dice().named(in.text(0, "a random stream's name")))
                .function("draw", in -> in.object(0, Dice.Roller.class).next())
                .action("log", in -> world.history().write(guest.inUsersTerms(in.text(0))))
                .function("stack", _ -> String.join("\n", guest.stack()))
                .action("stop", in -> world.stop(in.text(0)));
    }

    private double random() {
        return world.holds().isCreating() && guest.isCalledByPackage()
                ? world.dice().whileCreating()
                : world.dice().main().next();
    }

    private @Nullable Object byId(double id) {
        return id == Math.rint(id) ? guest.objectOf(world.actors().byId((long) id)) : null;
    }

    private static Map<String, Double> edges(Bounds bounds) {
        var edges = new LinkedHashMap<String, Double>();
        edges.put("minX", bounds.minX());
        edges.put("minY", bounds.minY());
        edges.put("minZ", bounds.minZ());
        edges.put("maxX", bounds.maxX());
        edges.put("maxY", bounds.maxY());
        edges.put("maxZ", bounds.maxZ());
        return edges;
    }
}
