package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Ray;
import dev.tickpool.engine.query.RayHit;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Arguments.Point;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.SharedMemory;
import java.util.HashSet;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Scripts' queries. One about a place takes, after its kind, the handle of the actor that asks, or -1. */
record QueryCalls(World world, Guest guest) {
    Calls forRuntime() {
        return new Calls()
                .function("ofType", in -> Kind.ofType(world.types(), in.text(0)))
                .function("ofChannels", in -> Kind.ofChannels(world.types(), in.texts(0, "each of a kind's channels")))
                .function("all", in -> guest.objectsOf(world.queries().all(in.object(0, Kind.class))))
                .function("nearest", this::nearest)
                .function("within", this::within)
                .function("raycast", this::raycast);
    }

    private @Nullable Object nearest(Arguments in) {
        Point at = in.point(0, "nearest's first argument");
        return guest.objectOf(
                world.queries().nearest(at.x(), at.y(), at.z(), in.object(4, Kind.class), actor(in.whole(5))));
    }

    private List<Object> within(Arguments in) {
        Point at = in.point(0, "within's first argument");
        double radius = in.number(4, "within's radius");
        return guest.objectsOf(
                world.queries().within(at.x(), at.y(), at.z(), radius, in.object(5, Kind.class), actor(in.whole(6))));
    }

    /**
     * After the handle it takes the most hits to give, and the ids to ignore. Gives each hit's handle, distance, point
     * and normal, one hit after another.
     */
    private Object raycast(Arguments in) {
        Point from = in.point(0, "raycast's first argument");
        Point to = in.point(4, "raycast's second argument");
        var ray = new Ray(from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
        Actor self = actor(in.whole(9));
        var ignored = new HashSet<Long>();
        for (int i = 11; i < in.count(); i++) {
            ignored.add((long) in.number(i));
        }
        List<RayHit> hits = world.queries()
                .raycast(ray, in.object(8, Kind.class), actor -> actor == self || ignored.contains(actor.id()));
        var numbers = DoubleStream.builder();
        for (RayHit hit : hits.subList(0, Math.min(hits.size(), in.whole(10)))) {
            Impact at = hit.impact();
            numbers.add(hit.actor().handle())
                    .add(hit.distance())
                    .add(at.x())
                    .add(at.y())
                    .add(at.z());
            numbers.add(at.normalX()).add(at.normalY()).add(at.normalZ());
        }
        return SharedMemory.of(numbers.build().toArray());
    }

    private @Nullable Actor actor(int handle) {
        return handle < 0 ? null : world.actors().byHandle(handle);
    }
}
