package dev.tickpool.scenario.map;

import dev.tickpool.api.TiledMap;
import dev.tickpool.api.TiledMap.LayerKind;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * A layer or a group, with what it holds.
 *
 * @param offset in pixels, with those of its groups
 */
record Layer(
        TiledMap.Layer data, Node node, Corner offset, List<Chunk> chunks, List<Figure> figures, List<Layer> layers) {

    /** The layers of a map or a group, whose path is {@code prefix} but for a last {@code /}. */
    static List<Layer> readAll(
            Node parent, String prefix, Corner offset, boolean infinite, FigureReader figures, Allowance cells) {
        var layers = new ArrayList<Layer>();
        for (Node layer : parent.get("layers").items()) {
            String name = Attributes.text(layer, "name");
            LayerKind kind = kind(layer.get("type"));
            var data = new TiledMap.Layer(
                    name,
                    prefix + name,
                    kind,
                    Attributes.text(layer, "class"),
                    layer.get("visible").or(true, Node::flag),
                    Attributes.properties(layer));
            var moved = new Corner(
                    offset.x() + Attributes.pixels(layer, "offsetx"), offset.y() + Attributes.pixels(layer, "offsety"));
            layers.add(new Layer(
                    data,
                    layer,
                    moved,
                    kind == LayerKind.TILES ? Chunk.allOf(layer, infinite, cells) : List.of(),
                    layer.get("objects").items().stream().map(figures::read).toList(),
                    readAll(layer, data.path() + "/", moved, infinite, figures, cells)));
        }
        return layers;
    }

    private static LayerKind kind(Node type) {
        return switch (type.text()) {
            case "tilelayer" -> LayerKind.TILES;
            case "objectgroup" -> LayerKind.OBJECTS;
            case "imagelayer" -> LayerKind.IMAGE;
            case "group" -> LayerKind.GROUP;
            default -> throw type.error("a layer of the type '" + type.text() + "' is not supported");
        };
    }

    /** Itself and all within it, in the file's order. */
    List<Layer> withInner() {
        var all = new ArrayList<>(List.of(this));
        layers.forEach(inner -> all.addAll(inner.withInner()));
        return all;
    }
}
