package dev.tickpool.script.host;

import static java.util.Map.entry;

import dev.tickpool.api.Point;
import dev.tickpool.api.TiledMap;
import dev.tickpool.engine.World;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.FrozenData;
import dev.tickpool.text.Words;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Hands the scenario's map to scripts. */
record MapCalls(World world) {
    Calls forRuntime() {
        MapSpec map = world.spec().map();
        return new Calls().function("data", _ -> FrozenData.of(map == null ? null : map(map.data())));
    }

    private static Object map(TiledMap map) {
        TiledMap.Bounds bounds = map.bounds();
        return members(
                entry("class", map.className()),
                entry("width", map.width()),
                entry("height", map.height()),
                entry("tileWidth", map.tileWidth()),
                entry("tileHeight", map.tileHeight()),
                entry("infinite", map.infinite()),
                entry(
                        "bounds",
                        members(
                                entry("minX", bounds.minX()),
                                entry("minY", bounds.minY()),
                                entry("maxX", bounds.maxX()),
                                entry("maxY", bounds.maxY()))),
                entry("properties", map.properties()),
                entry("layers", each(map.layers(), MapCalls::layer)),
                entry("objects", each(map.objects(), MapCalls::object)),
                entry("tilesets", each(map.tilesets(), MapCalls::tileset)));
    }

    private static Object layer(TiledMap.Layer layer) {
        return members(
                entry("name", layer.name()),
                entry("path", layer.path()),
                entry("kind", Words.of(layer.kind())),
                entry("class", layer.className()),
                entry("visible", layer.visible()),
                entry("properties", layer.properties()));
    }

    private static Object object(TiledMap.MapObject object) {
        return members(
                entry("id", object.id()),
                entry("name", object.name()),
                entry("class", object.className()),
                entry("layer", object.layer()),
                entry("shape", Words.of(object.shape())),
                entry("x", object.x()),
                entry("y", object.y()),
                entry("width", object.width()),
                entry("height", object.height()),
                entry("angle", object.angle()),
                entry("visible", object.visible()),
                entry("points", each(object.points(), MapCalls::point)),
                entry("properties", object.properties()));
    }

    private static Object point(Point point) {
        return members(entry("x", point.x()), entry("y", point.y()));
    }

    private static Object tileset(TiledMap.Tileset tileset) {
        return members(
                entry("name", tileset.name()),
                entry("class", tileset.className()),
                entry("properties", tileset.properties()),
                entry("tiles", each(tileset.tiles(), MapCalls::tile)));
    }

    private static Object tile(TiledMap.Tile tile) {
        return members(
                entry("id", tile.id()), entry("class", tile.className()), entry("properties", tile.properties()));
    }

    /** In this order, which a script can see. */
    @SafeVarargs
    private static Map<String, Object> members(Map.Entry<String, ?>... entries) {
        var members = new LinkedHashMap<String, Object>();
        for (Map.Entry<String, ?> member : entries) {
            members.put(member.getKey(), member.getValue());
        }
        return members;
    }

    /** A view, so that a world pays only for the items that its scripts read. */
    private static <T> List<Object> each(List<T> items, Function<T, Object> asData) {
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return asData.apply(items.get(index));
            }

            @Override
            public int size() {
                return items.size();
            }
        };
    }
}
