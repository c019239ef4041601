package dev.tickpool.scenario;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.ColliderSizes;
import dev.tickpool.engine.spec.ComponentSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Checks a scenario's actors against its types and one another. An id, or a name that a script gives as it starts, can
 * only be checked by the world.
 */
final class ActorChecks {
    private final Catalogue catalogue;
    private final Map<String, TypeSpec> named = new LinkedHashMap<>();
    private final Set<String> onMap;

    /** @param placed the spawns of the map's objects, which come before the actors */
    ActorChecks(Catalogue catalogue, List<SpawnSpec> placed) {
        this.catalogue = catalogue;
        for (SpawnSpec spawn : placed) {
            if (spawn.name() != null) {
                named.put(spawn.name(), catalogue.type(Objects.requireNonNull(spawn.type()), Node.of(null)));
            }
        }
        onMap = Set.copyOf(named.keySet());
    }

    void check(List<Node> nodes, List<SpawnSpec> spawns) {
        for (int i = 0; i < spawns.size(); i++) {
            enter(spawns.get(i), nodes.get(i));
        }
        var waits = new LinkedHashMap<String, List<Cycles.Edge>>();
        for (int i = 0; i < spawns.size(); i++) {
            var edges = new ArrayList<Cycles.Edge>();
            for (Node prerequisite : nodes.get(i).get("prerequisites").items()) {
                checkPrerequisite(prerequisite);
                edges.add(new Cycles.Edge(Names.read(prerequisite), prerequisite));
            }
            String name = spawns.get(i).name();
            if (name != null) {
                waits.put(name, edges);
            }
        }
        Cycles.refuse(waits, "this prerequisite would close a cycle");
    }

    private void enter(SpawnSpec spawn, Node node) {
        TypeSpec type = typeOf(spawn, node);
        for (String field : spawn.fields().keySet()) {
            if (!type.fields().containsKey(field)) {
                throw node.get("fields")
                        .get(field)
                        .error(Suggestion.unknown(
                                type.name() + " field", field, type.fields().keySet()));
            }
        }
        ColliderSizes sizes = spawn.collider();
        if (sizes != null) {
            placeRefusal(node.get("collider"), () -> type.shapeWith(sizes));
        }
        placeRefusal(
                node.get(spawn.attachTo() == null ? "turnWithParent" : "attachTo"),
                () -> type.checkAttachment(spawn.attachTo() != null, spawn.turnWithParent()));
        if (spawn.attachTo() != null) {
            checkActor(spawn.attachTo(), node.get("attachTo"), "earlier actor");
        }
        if (spawn.name() != null && named.put(spawn.name(), type) != null) {
            throw node.get("name")
                    .error((onMap.contains(spawn.name()) ? "an object of the map" : "another actor")
                            + " is already named '" + spawn.name() + "'");
        }
    }

    private static void placeRefusal(Node where, Runnable check) {
        try {
            check.run();
        } catch (Refusal refusal) {
            throw where.error(refusal.reason());
        }
    }

    private TypeSpec typeOf(SpawnSpec spawn, Node node) {
        if (spawn.pool() != null) {
            String held = catalogue.pool(spawn.pool(), node.get("pool")).type();
            if (spawn.type() != null && !spawn.type().equals(held)) {
                throw node.get("type").error("the pool '" + spawn.pool() + "' holds " + held + ", not " + spawn.type());
            }
            return catalogue.type(held, node.get("pool"));
        }
        TypeSpec type = catalogue.type(Objects.requireNonNull(spawn.type()), node.get("type"));
        List<String> pools = catalogue.poolsOf(type);
        if (pools.size() > 1) {
            throw node.get("type")
                    .error(type.name() + " has several pools, so name one as 'pool': " + String.join(", ", pools));
        }
        return type;
    }

    private void checkPrerequisite(Node node) {
        String address = Names.read(node);
        int dot = named.containsKey(address) ? -1 : address.lastIndexOf('.');
        String actor = dot < 0 ? address : address.substring(0, dot);
        checkActor(actor, node, "actor");
        TypeSpec type = named.get(actor);
        if (dot >= 0 && type != null) {
            List<String> components =
                    type.components().stream().map(ComponentSpec::name).toList();
            if (!components.contains(address.substring(dot + 1))) {
                throw node.error(
                        Suggestion.unknown(type.name() + " component", address.substring(dot + 1), components));
            }
        }
    }

    private void checkActor(String actor, Node where, String what) {
        if (!named.containsKey(actor) && !actor.matches("[0-9]+") && !catalogue.scriptsMention(actor)) {
            throw where.error(Suggestion.unknown(what, actor, named.keySet()));
        }
    }
}
