package dev.tickpool.scenario;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.ComponentSpec;
import dev.tickpool.engine.spec.Steering;
import dev.tickpool.engine.spec.TickSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a type with its components. */
final class TypeReader {
    static final List<String> KEYS = List.of(
            "script",
            "source",
            "bean",
            "bulletml",
            "poolable",
            "speed",
            "acceleration",
            "maxSpeed",
            "turnRate",
            "lifeSpan",
            "row",
            "fields",
            "keeps",
            "returnOnHit",
            "returnOutOfBounds",
            "collider",
            "tick",
            "components",
            "pools");
    static final List<String> COMPONENT_KEYS = List.of("name", "script", "source", "bean", "tick");

    private TypeReader() {}

    /** The caller has checked the keys, since a request's body has one more than a scenario's type. */
    static TypeSpec read(String name, Node type, CodeReader code) {
        String path = "types." + Names.checkUndotted(name, type);
        TickSpec tick = TickReader.read(type.get("tick"), TickGroup.PRE_PHYSICS);
        return new TypeSpec(
                name,
                code.read(type, path),
                type.get("poolable").or(true, Node::flag),
                type.get("speed").or(0.0, Node::number),
                steering(type),
                type.get("lifeSpan").or(0.0, Node::nonNegative),
                fields(type.get("fields")),
                type.get("returnOnHit").or(false, Node::flag),
                type.get("returnOutOfBounds").or(false, Node::flag),
                type.get("collider").orNull(ColliderReader::read),
                tick,
                components(type.get("components"), path, tick.group(), code),
                PoolReader.readAll(type.get("pools")),
                Names.readAll(type.get("keeps")));
    }

    private static Map<String, @Nullable Object> fields(Node fields) {
        for (var field : fields.entries().entrySet()) {
            if (Types.isBuiltIn(field.getKey())) {
                throw field.getValue().error("every actor already has this, so give the field another name");
            }
        }
        return fields.object();
    }

    private static Steering steering(Node type) {
        return new Steering(
                type.get("acceleration").or(0.0, Node::number),
                type.get("maxSpeed").or(Steering.NONE.maxSpeed(), Node::nonNegative),
                type.get("turnRate").or(0.0, Node::number));
    }

    private static List<ComponentSpec> components(Node list, String typePath, TickGroup group, CodeReader codes) {
        var components = new LinkedHashMap<String, ComponentSpec>();
        for (Node component : list.items()) {
            Node nameNode = component.keys(COMPONENT_KEYS).get("name");
            String name = Names.checkUndotted(Names.read(nameNode), nameNode);
            if (components.containsKey(name)) {
                throw nameNode.error("another component of this type is named '" + name + "'");
            }
            Code code = codes.read(component, typePath + ".components[" + components.size() + "]");
            if (code == null) {
                throw component.error("a component needs a 'script', a 'source' or a 'bean'");
            }
            components.put(name, new ComponentSpec(name, code, TickReader.read(component.get("tick"), group)));
        }
        return List.copyOf(components.values());
    }
}
