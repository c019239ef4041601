package dev.tickpool.scenario;

import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** A scenario's types and world pools by name, and the checks that they fit together. */
final class Catalogue {
    private final Map<String, TypeSpec> types = new LinkedHashMap<>();
    private final Map<String, PoolSpec> pools = new LinkedHashMap<>();
    private final Map<String, List<String>> poolsByType = new HashMap<>();
    private final List<String> scripts;

    Catalogue(WorldSpec world, List<String> scripts) {
        this.scripts = scripts;
        for (TypeSpec type : world.types()) {
            types.put(type.name(), type);
        }
        for (PoolSpec pool : world.pools()) {
            pools.put(pool.name(), pool);
            poolsByType.computeIfAbsent(pool.type(), _ -> new ArrayList<>()).add(pool.name());
        }
    }

    TypeSpec type(String name, Node where) {
        TypeSpec type = types.get(name);
        if (type == null) {
            throw where.error(Suggestion.unknown("type", name, types.keySet()));
        }
        return type;
    }

    PoolSpec pool(String name, Node where) {
        PoolSpec pool = pools.get(name);
        if (pool == null) {
            throw where.error(Suggestion.unknown("pool", name, pools.keySet()));
        }
        return pool;
    }

    List<String> poolsOf(TypeSpec type) {
        return poolsByType.getOrDefault(type.name(), List.of());
    }

    /** Whether a script has this name in quotes, and so may give it to an actor as the world starts. */
    boolean scriptsMention(String name) {
        Pattern quoted = Pattern.compile("[\"'`]" + Pattern.quote(name) + "[\"'`]");
        return scripts.stream().anyMatch(script -> quoted.matcher(script).find());
    }

    void check(Node document) {
        for (PoolSpec pool : pools.values()) {
            checkType(pool, document.get("pools"));
        }
        var prewarms = new LinkedHashMap<String, List<Cycles.Edge>>();
        for (TypeSpec type : types.values()) {
            Node node = document.get("types").get(type.name());
            var edges = new ArrayList<Cycles.Edge>();
            for (PoolSpec pool : type.pools()) {
                checkType(pool, node.get("pools"));
                if (pool.size() > 0) {
                    edges.add(new Cycles.Edge(pool.type(), node.get("pools").get(pool.name())));
                }
            }
            prewarms.put(type.name(), edges);
            node.get("collider").get("blockedBy").items().forEach(this::checkBlocker);
            if (type.code() instanceof Code.Pattern pattern) {
                pool(pattern.pool(), node.get("bulletml").get("pool"));
            }
        }
        Cycles.refuse(prewarms, "owner pools would prewarm one another in a cycle");
    }

    /**
     * Walls may be added to a running world, so a channel that no type is on yet is an error only if it looks like a
     * typo of a known channel.
     */
    private void checkBlocker(Node channel) {
        var channels = new TreeSet<String>();
        for (TypeSpec type : types.values()) {
            if (type.collider() != null) {
                channels.add(type.collider().channel());
            }
        }
        String name = Names.read(channel);
        if (!channels.contains(name) && (types.containsKey(name) || Suggestion.nearest(name, channels) != null)) {
            throw channel.error(Suggestion.unknown("channel", name, channels));
        }
    }

    private void checkType(PoolSpec pool, Node poolNodes) {
        Node where = poolNodes.get(pool.name()).get("type");
        if (!type(pool.type(), where).poolable()) {
            throw where.error("'" + pool.type() + "' has poolable: false, so it cannot have a pool");
        }
    }
}
