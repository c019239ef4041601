package dev.tickpool.scenario;

import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.List;
import java.util.Map;

/**
 * Lays a scenario over its base. Objects merge key by key, {@code null} removes a key, and all else replaces. Each value
 * keeps the place where it was written.
 */
final class Overlay {
    private Overlay() {}

    static Node of(Node base, Node stage) {
        Map<String, Node> kept = base.entries();
        if (base.get("types").isObject() && stage.get("types").isObject()) {
            Map<String, Node> types = base.get("types").entries();
            types.replaceAll(
                    (name, type) -> withoutRivals(type, stage.get("types").get(name)));
            kept.put("types", base.get("types").with(types));
        }
        refuseIdleRemovals(base, stage, "types", "type");
        refuseIdleRemovals(base, stage, "pools", "pool");
        return merge(base.with(kept), stage);
    }

    private static Node merge(Node below, Node above) {
        if (!below.isObject() || !above.isObject()) {
            return above;
        }
        Map<String, Node> merged = below.entries();
        above.entries().forEach((key, value) -> {
            if (!value.present() && below.has(key)) {
                merged.remove(key);
            } else {
                merged.put(key, merge(below.get(key), value));
            }
        });
        return above.with(merged);
    }

    /** Drops what cannot stand beside the stage's keys: a {@code script} under a {@code source}, or a box's radius. */
    private static Node withoutRivals(Node type, Node above) {
        if (!type.isObject() || !above.isObject()) {
            return type;
        }
        Map<String, Node> kept = type.entries();
        if (CodeReader.KINDS.stream().anyMatch(kind -> above.get(kind).present())) {
            CodeReader.KINDS.stream().filter(kind -> !above.has(kind)).forEach(kept::remove);
        }
        Node collider = type.get("collider");
        Node shape = above.get("collider").isObject() ? above.get("collider").get("shape") : Node.of(null);
        if (collider.isObject()
                && shape.isText()
                && !shape.text().equals(collider.get("shape").data())) {
            kept.put("collider", without(without(collider, ColliderReader.SIZE_KEYS), List.of("turns")));
        }
        return type.with(kept);
    }

    private static Node without(Node object, List<String> keys) {
        Map<String, Node> kept = object.entries();
        keys.forEach(kept::remove);
        return object.with(kept);
    }

    /** A misspelt {@code Bos: null} would otherwise declare a type, and leave the boss in. */
    private static void refuseIdleRemovals(Node base, Node stage, String key, String what) {
        Node declared = base.get(key);
        stage.get(key).entries().forEach((name, value) -> {
            if (!value.present() && !declared.has(name)) {
                throw value.error("null removes a " + what + " of the base, and a new one needs at least {}: "
                        + Suggestion.unknown(what, name, declared.entries().keySet()));
            }
        });
    }
}
