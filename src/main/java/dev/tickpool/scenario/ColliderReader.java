package dev.tickpool.scenario;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Blocking;
import dev.tickpool.engine.spec.ColliderSizes;
import dev.tickpool.engine.spec.ColliderSpec;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.text.Node;
import java.util.List;

/** Reads a type's collider, and the sizes that a spawn gives it. */
final class ColliderReader {
    static final List<String> KEYS = List.of(
            "shape",
            "radius",
            "halfExtents",
            "length",
            "points",
            "turns",
            "channel",
            "hits",
            "blockedBy",
            "response",
            "bounciness");
    static final List<String> SIZE_KEYS = List.of("radius", "halfExtents", "length", "points");

    enum Form {
        SPHERE,
        BOX,
        CAPSULE,
        POLYGON
    }

    private ColliderReader() {}

    static ColliderSpec read(Node collider) {
        collider.keys(KEYS);
        return new ColliderSpec(
                shape(collider),
                Names.read(collider.get("channel")),
                Names.readAll(collider.get("hits")),
                blocking(collider));
    }

    static ColliderSizes sizes(Node collider) {
        collider.keys(SIZE_KEYS);
        return new ColliderSizes(
                collider.get("radius").orNull(Node::nonNegative),
                collider.get("length").orNull(Node::nonNegative),
                collider.get("halfExtents").orNull(ColliderReader::halves),
                collider.get("points").orNull(ColliderReader::polygon));
    }

    private static Blocking blocking(Node collider) {
        Node by = collider.get("blockedBy");
        Node response = collider.get("response");
        Node bounciness = collider.get("bounciness");
        allowOnlyIf(by.present(), response, "a collider with blockedBy");
        allowOnlyIf(by.present(), bounciness, "a collider with blockedBy");
        double share = bounciness.or(Blocking.NONE.bounciness(), Node::number);
        if (share < 0 || share > 1) {
            throw bounciness.expected("a number from 0 to 1");
        }
        return new Blocking(
                Names.readAll(by),
                response.or(Blocking.NONE.response(), node -> node.choice(Blocking.Response.class)),
                share);
    }

    private static Shape shape(Node collider) {
        Form form = collider.get("shape").choice(Form.class);
        allowOnlyIf(form == Form.SPHERE || form == Form.CAPSULE, collider.get("radius"), "a sphere or a capsule");
        allowOnlyIf(form == Form.BOX, collider.get("halfExtents"), "a box");
        allowOnlyIf(form == Form.CAPSULE, collider.get("length"), "a capsule");
        allowOnlyIf(form == Form.POLYGON, collider.get("points"), "a polygon");
        allowOnlyIf(form == Form.BOX, collider.get("turns"), "a box");
        return switch (form) {
            case POLYGON -> polygon(collider.get("points").required());
            case SPHERE -> new Shape.Sphere(collider.get("radius").nonNegative());
            case BOX -> {
                List<Double> halves = halves(collider.get("halfExtents").required());
                yield new Shape.Box(
                        halves.get(0),
                        halves.get(1),
                        halves.get(2),
                        collider.get("turns").or(false, Node::flag));
            }
            case CAPSULE ->
                new Shape.Capsule(
                        collider.get("radius").nonNegative(),
                        collider.get("length").nonNegative());
        };
    }

    private static Shape.Polygon polygon(Node points) {
        List<Corner> corners =
                points.items().stream().map(ColliderReader::corner).toList();
        try {
            return Shape.Polygon.of(corners);
        } catch (Refusal refusal) {
            throw points.error(refusal.reason());
        }
    }

    private static Corner corner(Node point) {
        if (!point.isList() || point.items().size() != 2) {
            throw point.expected("[x, y]");
        }
        return new Corner(point.items().get(0).number(), point.items().get(1).number());
    }

    private static void allowOnlyIf(boolean allowed, Node key, String shapes) {
        if (key.present() && !allowed) {
            throw key.error("only " + shapes + " has this");
        }
    }

    private static List<Double> halves(Node halfExtents) {
        List<Node> halves = halfExtents.items();
        if (halves.size() != 2 && halves.size() != 3) {
            throw halfExtents.error("expected [x, y, z] or [x, y], but found " + halves.size() + " values");
        }
        double halfZ = halves.size() == 3 ? halves.get(2).nonNegative() : 0;
        return List.of(halves.get(0).nonNegative(), halves.get(1).nonNegative(), halfZ);
    }
}
