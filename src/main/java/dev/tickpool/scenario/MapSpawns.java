package dev.tickpool.scenario;

import dev.tickpool.api.TiledMap;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.spec.Motion;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.scenario.map.PlacedObject;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a spawn of each of a map's objects whose class is a type, with the checks that the scenario's actors get. */
final class MapSpawns {
    private final Map<String, TypeSpec> types = new HashMap<>();
    private final Map<String, List<String>> poolsByType = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<String, PlacedObject> named = new HashMap<>();

    private MapSpawns() {}

    static List<SpawnSpec> of(List<PlacedObject> objects, List<TypeSpec> types, List<PoolSpec> pools) {
        var spawns = new MapSpawns();
        types.forEach(type -> spawns.types.put(type.name(), type));
        pools.forEach(pool -> spawns.poolsByType
                .computeIfAbsent(pool.type(), _ -> new ArrayList<>())
                .add(pool.name()));
        objects.forEach(object -> spawns.namesakes.merge(object.data().name(), 1, Integer::sum));
        return objects.stream().map(spawns::spawn).toList();
    }

    private SpawnSpec spawn(PlacedObject object) {
        TiledMap.MapObject data = object.data();
        TypeSpec type = Objects.requireNonNull(types.get(data.className()));
        List<String> pools = poolsByType.getOrDefault(type.name(), List.of());
        if (pools.size() > 1) {
            throw object.error("cannot be spawned: " + type.name() + " has several pools (" + String.join(", ", pools)
                    + "), and an object cannot name one");
        }
        var motion = new Motion(data.x(), data.y(), null, null, null, null, data.angle(), null, null, null, null);
        return new SpawnSpec(
                type.name(),
                null,
                name(object),
                motion,
                null,
                null,
                false,
                null,
                fields(object, type),
                null,
                List.of());
    }

    /** Tiled gives a template's name to all of its instances, and then it names none of them. */
    private @Nullable String name(PlacedObject object) {
        String name = object.data().name();
        if (name.isBlank() || (object.isNamedByTemplate() && namesakes.getOrDefault(name, 0) > 1)) {
            return null;
        }
        PlacedObject first = named.putIfAbsent(name, object);
        if (first != null) {
            throw object.error("has the name of the object " + first.data().id()
                    + ", and two actors cannot share one; rename it, or leave its name empty");
        }
        return name;
    }

    /** A tile serves many maps and games, so its properties count only where the type declares them. */
    private static Map<String, @Nullable Object> fields(PlacedObject object, TypeSpec type) {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        object.data().properties().forEach((property, value) -> {
            if (type.fields().containsKey(property)) {
                fields.put(property, value);
            } else if (!object.hasOnlyFromTile(property)) {
                throw object.error("has a property that is no field: " + whyNoField(property, type));
            }
        });
        return Collections.unmodifiableMap(fields);
    }

    private static String whyNoField(String property, TypeSpec type) {
        if (Types.isBuiltIn(property)) {
            return "every actor already has '" + property + "', so give the property another name";
        }
        return Suggestion.unknown(
                        type.name() + " field", property, type.fields().keySet()) + " (fields are declared in types."
                + type.name() + ".fields)";
    }
}
