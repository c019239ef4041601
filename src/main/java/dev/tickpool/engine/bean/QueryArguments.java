package dev.tickpool.engine.bean;

import dev.tickpool.api.ActorKind;
import dev.tickpool.api.Point;
import dev.tickpool.api.QueryShape;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.path.Spot;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.spec.ColliderSizes;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks what a bean gives to a query, and puts it in the engine's terms. */
final class QueryArguments {
    private QueryArguments() {}

    static Kind kind(Types types, ActorKind kind) {
        return switch (kind) {
            case ActorKind.OfType(String name) -> Kind.ofType(types, name);
            case ActorKind.OnChannels(List<String> names) -> Kind.ofChannels(types, names);
        };
    }

    static Shape shape(QueryShape shape) {
        return switch (shape) {
            case QueryShape.Sphere sphere ->
                new ColliderSizes(sphere.radius(), null, null).applyTo(new Shape.Sphere(0));
            case QueryShape.Box box ->
                new ColliderSizes(null, null, List.of(box.halfX(), box.halfY(), box.halfZ()))
                        .applyTo(new Shape.Box(0, 0, 0));
            case QueryShape.TurnedBox box ->
                new ColliderSizes(null, null, List.of(box.halfX(), box.halfY(), box.halfZ()))
                        .applyTo(new Shape.Box(0, 0, 0, true));
            case QueryShape.Polygon polygon ->
                Shape.Polygon.of(polygon.points().stream()
                        .map(point -> new Corner(point.x(), point.y()))
                        .toList());
            case QueryShape.Capsule capsule ->
                new ColliderSizes(capsule.radius(), capsule.length(), null).applyTo(new Shape.Capsule(0, 0));
        };
    }

    static double angle(QueryShape shape) {
        double angle = switch (shape) {
            case QueryShape.Sphere _, QueryShape.Box _ -> 0;
            case QueryShape.TurnedBox box -> box.angle();
            case QueryShape.Polygon polygon -> polygon.angle();
            case QueryShape.Capsule capsule -> capsule.angle();
        };
        return Headings.finite(angle, "a shape's angle");
    }

    static Point finite(Point point) {
        return Point.of(
                Headings.finite(point.x(), "the point's x"),
                Headings.finite(point.y(), "the point's y"),
                Headings.finite(point.z(), "the point's z"));
    }

    static Spot spot(Point point) {
        Actor actor = actor(point);
        Point at = finite(point);
        return actor == null ? Spot.at(at.x(), at.y()) : Spot.of(actor);
    }

    /** Null for a point that is no actor. */
    static @Nullable Actor actor(Point point) {
        return point instanceof BeanActor view ? view.actor() : null;
    }
}
