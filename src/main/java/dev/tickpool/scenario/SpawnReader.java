package dev.tickpool.scenario;

import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.ActorChange.TickChange;
import dev.tickpool.engine.spec.Motion;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;

/** Reads spawns, and changes to an actor. */
final class SpawnReader {
    private static final List<String> MOTION_KEYS =
            List.of("x", "y", "z", "vx", "vy", "vz", "angle", "speed", "acceleration", "maxSpeed", "turnRate");
    private static final List<String> CHANGE_KEYS =
            withMotion("lifeSpan", "collisionEnabled", "fields", "tick", "components");
    static final List<String> KEYS = withMotion(
            "type",
            "pool",
            "name",
            "lifeSpan",
            "attachTo",
            "turnWithParent",
            "collider",
            "fields",
            "args",
            "prerequisites");

    private SpawnReader() {}

    static List<SpawnSpec> readAll(List<Node> spawns) {
        var specs = new ArrayList<SpawnSpec>();
        for (Node spawn : spawns) {
            specs.add(read(spawn));
        }
        return List.copyOf(specs);
    }

    private static SpawnSpec read(Node spawn) {
        spawn.keys(KEYS);
        if (!spawn.get("type").present() && !spawn.get("pool").present()) {
            throw spawn.error("a spawn needs a 'type' or a 'pool'");
        }
        return new SpawnSpec(
                spawn.get("type").orNull(Names::read),
                spawn.get("pool").orNull(Names::read),
                spawn.get("name").orNull(Names::read),
                motion(spawn),
                spawn.get("lifeSpan").orNull(Node::nonNegative),
                spawn.get("attachTo").orNull(Names::read),
                spawn.get("turnWithParent").or(false, Node::flag),
                spawn.get("collider").orNull(ColliderReader::sizes),
                spawn.get("fields").object(),
                spawn.get("args").data(),
                Names.readAll(spawn.get("prerequisites")));
    }

    static ActorChange change(Node change) {
        change.keys(CHANGE_KEYS);
        var components = new LinkedHashMap<String, TickChange>();
        for (var component : change.get("components").entries().entrySet()) {
            components.put(
                    component.getKey(),
                    TickReader.change(component.getValue().keys("tick").get("tick")));
        }
        return new ActorChange(
                motion(change),
                change.get("lifeSpan").orNull(Node::nonNegative),
                change.get("collisionEnabled").orNull(Node::flag),
                change.get("fields").object(),
                TickReader.change(change.get("tick")),
                Collections.unmodifiableMap(components));
    }

    private static Motion motion(Node node) {
        for (String axis : List.of("vx", "vy", "vz")) {
            if (node.get("speed").present() && node.get(axis).present()) {
                throw node.get("speed").error("give either 'speed' or '" + axis + "', not both");
            }
        }
        return new Motion(
                node.get("x").orNull(Node::number),
                node.get("y").orNull(Node::number),
                node.get("z").orNull(Node::number),
                node.get("vx").orNull(Node::number),
                node.get("vy").orNull(Node::number),
                node.get("vz").orNull(Node::number),
                node.get("angle").orNull(Node::number),
                node.get("speed").orNull(Node::number),
                node.get("acceleration").orNull(Node::number),
                node.get("maxSpeed").orNull(Node::nonNegative),
                node.get("turnRate").orNull(Node::number));
    }

    private static List<String> withMotion(String... others) {
        var keys = new ArrayList<>(List.of(others));
        keys.addAll(MOTION_KEYS);
        return List.copyOf(keys);
    }
}
