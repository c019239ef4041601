package dev.tickpool.script.host;

import static dev.tickpool.script.host.ColliderCalls.size;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Ray;
import dev.tickpool.engine.query.RayHit;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Arguments.Point;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.SharedMemory;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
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
                .function("raycast", this::raycast)
                .function("sphere", in -> new Shape.Sphere(size(in, 0, "a shape's radius")))
                .function(
                        "capsule",
                        in -> new Shape.Capsule(size(in, 0, "a shape's radius"), size(in, 1, "a shape's length")))
                .function("box", in -> ColliderCalls.box(in, 0, in.flag(3, "a shape's turns")))
                .function("polygon", ColliderCalls::polygon)
                .function("shapeCast", this::shapeCast)
                .function("overlap", this::overlap);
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

    /** After the handle it takes the most hits to give, and the ids to ignore. */
    private Object raycast(Arguments in) {
        Ray ray = between(in.point(0, "raycast's first argument"), in.point(4, "raycast's second argument"));
        List<RayHit> hits = world.queries().raycast(ray, in.object(8, Kind.class), ignored(in, 9, 11));
        return numbersOf(hits.subList(0, Math.min(hits.size(), in.whole(10))));
    }

    /** After the handle it takes the shape, its angle, and the ids to ignore. */
    private Object shapeCast(Arguments in) {
        Ray ray = between(in.point(0, "shapeCast's second argument"), in.point(4, "shapeCast's third argument"));
        double angle = in.finite(11, "a shape's angle");
        RayHit hit = world.queries()
                .shapeCast(in.object(10, Shape.class), angle, ray, in.object(8, Kind.class), ignored(in, 9, 12));
        return numbersOf(hit == null ? List.of() : List.of(hit));
    }

    /** After the handle it takes the shape and its angle. */
    private List<Object> overlap(Arguments in) {
        Point at = in.point(0, "overlap's second argument");
        Shape shape = in.object(6, Shape.class);
        double angle = in.finite(7, "a shape's angle");
        return guest.objectsOf(world.queries()
                .overlap(shape, angle, at.x(), at.y(), at.z(), in.object(4, Kind.class), actor(in.whole(5))));
    }

    private static Ray between(Point from, Point to) {
        return new Ray(from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    /** The actor that asks, and those whose ids are the last arguments. */
    private Predicate<Actor> ignored(Arguments in, int handleIndex, int firstIdIndex) {
        Actor self = actor(in.whole(handleIndex));
        var ids = new HashSet<Long>();
        for (int i = firstIdIndex; i < in.count(); i++) {
            ids.add((long) in.number(i));
        }
        return actor -> actor == self || ids.contains(actor.id());
    }

    /** Each hit's handle, distance, point and normal, one hit after another. */
    private static Object numbersOf(List<RayHit> hits) {
        var numbers = DoubleStream.builder();
        for (RayHit hit : hits) {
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
