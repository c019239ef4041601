package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.SharedMemory;
import dev.tickpool.script.graal.boundary.TypeErrors;
import java.util.ArrayList;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** What scripts ask of an actor's collider. A size that its shape does not have reads as 0, and cannot be set. */
record ColliderCalls(World world) {
    Calls members() {
        return new Calls("$actor.$handle")
                .property("shape", in -> shapeName(actor(in)))
                .property("turns", in -> turns(actor(in)))
                .property("squeezed", in -> world.collisions().isSqueezed(actor(in)))
                .property(
                        "channel",
                        in -> actor(in).channel(),
                        in -> actor(in).setChannel(in.text(1, "collider.channel")))
                .property("radius", in -> radius(actor(in)), in -> setRadius(actor(in), size(in, 1, "collider.radius")))
                .property(
                        "length",
                        in -> actor(in).shape() instanceof Shape.Capsule capsule ? capsule.length() : 0.0,
                        in -> setLength(actor(in), size(in, 1, "collider.length")));
    }

    Calls forRuntime() {
        return new Calls()
                .function("exists", in -> actor(in).shape() != null)
                .function("hits", in -> actor(in).hits().toArray(String[]::new))
                .action("setHits", in -> actor(in).setHits(in.texts(1, "each of collider.hits")))
                .function("blockedBy", in -> actor(in).blockedBy().toArray(String[]::new))
                .action(
                        "setBlockedBy",
                        in -> world.movement().setBlockedBy(actor(in), in.texts(1, "each of collider.blockedBy")))
                .function("shapeOf", in -> actor(in).shape())
                .function("coordinates", in -> SharedMemory.of(coordinates(actor(in))))
                .action("setPoints", this::setPoints)
                .function("halfExtent", in -> halfExtent(actor(in), in.whole(1)))
                .action("setHalfExtents", this::setHalfExtents);
    }

    private static @Nullable String shapeName(Actor actor) {
        return switch (actor.shape()) {
            case null -> null;
            case Shape.Sphere _ -> "sphere";
            case Shape.Box _ -> "box";
            case Shape.Capsule _ -> "capsule";
            case Shape.Polygon _ -> "polygon";
        };
    }

    private static boolean turns(Actor actor) {
        Shape shape = actor.shape();
        return shape != null && shape.turns();
    }

    private static double radius(Actor actor) {
        return switch (actor.shape()) {
            case Shape.Sphere sphere -> sphere.radius();
            case Shape.Capsule capsule -> capsule.radius();
            case null, default -> 0;
        };
    }

    private static void setRadius(Actor actor, double radius) {
        Shape resized = switch (actor.shape()) {
            case Shape.Sphere _ -> new Shape.Sphere(radius);
            case Shape.Capsule capsule -> new Shape.Capsule(radius, capsule.length());
            case null, default -> throw lacks(actor, "radius");
        };
        actor.resize(resized);
    }

    private static void setLength(Actor actor, double length) {
        if (!(actor.shape() instanceof Shape.Capsule capsule)) {
            throw lacks(actor, "length");
        }
        actor.resize(new Shape.Capsule(capsule.radius(), length));
    }

    private static double halfExtent(Actor actor, int axis) {
        if (!(actor.shape() instanceof Shape.Box box)) {
            return 0;
        }
        return axis == 0 ? box.halfX() : axis == 1 ? box.halfY() : box.halfZ();
    }

    private void setHalfExtents(Arguments in) {
        Shape box = box(in, 1, actor(in).shape() instanceof Shape.Box old && old.turns());
        if (!(actor(in).shape() instanceof Shape.Box)) {
            throw lacks(actor(in), "halfExtents");
        }
        actor(in).resize(box);
    }

    /** Each point's x and y in turn. */
    private static double[] coordinates(Actor actor) {
        return actor.shape() instanceof Shape.Polygon polygon
                ? polygon.points().stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                        .toArray()
                : new double[0];
    }

    private void setPoints(Arguments in) {
        if (!(actor(in).shape() instanceof Shape.Polygon)) {
            throw lacks(actor(in), "points");
        }
        actor(in).resize(in.object(1, Shape.Polygon.class));
    }

    /** Reads each point's x and y in turn. */
    static Shape polygon(Arguments in) {
        var points = new ArrayList<Corner>();
        for (int i = 0; i < in.count(); i += 2) {
            String what = "each number of points[" + i / 2 + "]";
            points.add(new Corner(in.finite(i, what), in.finite(i + 1, what)));
        }
        return Shape.Polygon.of(points);
    }

    /** Reads three half extents. */
    static Shape box(Arguments in, int first, boolean turns) {
        String what = "a half extent";
        return new Shape.Box(size(in, first, what), size(in, first + 1, what), size(in, first + 2, what), turns);
    }

    static double size(Arguments in, int index, String what) {
        double size = in.finite(index, what);
        if (size < 0) {
            throw TypeErrors.of(what, "0 or more", in.value(index));
        }
        return size;
    }

    private static Refusal lacks(Actor actor, String size) {
        return Refusal.invalid("this collider is a " + shapeName(actor) + ", which has no " + size);
    }

    private Actor actor(Arguments in) {
        return world.actors().byHandle(in.whole(0));
    }
}
