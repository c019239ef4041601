package dev.tickpool.scenario;

import dev.tickpool.engine.spec.ColliderSpec;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.scenario.document.Node;
import java.util.List;

/** Reads a type's collider. */
final class ColliderReader {
    static final List<String> KEYS = List.of("shape", "radius", "halfExtents", "length", "channel", "hits");

    enum Form {
        SPHERE,
        BOX,
        CAPSULE
    }

    private ColliderReader() {}

    static ColliderSpec read(Node collider) {
        collider.keys(KEYS);
        return new ColliderSpec(
                shape(collider), Names.read(collider.get("channel")), Names.readAll(collider.get("hits")));
    }

    private static Shape shape(Node collider) {
        Form form = collider.get("shape").choice(Form.class);
        allowOnlyIf(form != Form.BOX, collider.get("radius"), "a sphere or a capsule");
        allowOnlyIf(form == Form.BOX, collider.get("halfExtents"), "a box");
        allowOnlyIf(form == Form.CAPSULE, collider.get("length"), "a capsule");
        return switch (form) {
            case SPHERE -> new Shape.Sphere(collider.get("radius").nonNegative());
            case BOX -> box(collider.get("halfExtents").required());
            case CAPSULE ->
                new Shape.Capsule(
                        collider.get("radius").nonNegative(),
                        collider.get("length").nonNegative());
        };
    }

    private static void allowOnlyIf(boolean allowed, Node key, String shapes) {
        if (key.present() && !allowed) {
            throw key.error("only " + shapes + " has this");
        }
    }

    private static Shape box(Node halfExtents) {
        List<Node> halves = halfExtents.items();
        if (halves.size() != 2 && halves.size() != 3) {
            throw halfExtents.error("expected [x, y, z] or [x, y], but found " + halves.size() + " values");
        }
        double halfZ = halves.size() == 3 ? halves.get(2).nonNegative() : 0;
        return new Shape.Box(halves.get(0).nonNegative(), halves.get(1).nonNegative(), halfZ);
    }
}
