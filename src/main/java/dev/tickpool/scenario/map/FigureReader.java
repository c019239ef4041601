package dev.tickpool.scenario.map;

import dev.tickpool.api.TiledMap.ObjectShape;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.text.Node;
import dev.tickpool.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one file, whose tiles are numbered by these tilesets. */
record FigureReader(MapFiles files, String file, Tilesets tilesets) {
    private static final List<ObjectShape> MARKED_SHAPES = List.of(
            ObjectShape.POLYGON,
            ObjectShape.POLYLINE,
            ObjectShape.ELLIPSE,
            ObjectShape.CAPSULE,
            ObjectShape.POINT,
            ObjectShape.TEXT);

    private static final Figure BLANK =
            new Figure(Node.of(null), "", "", ObjectShape.RECTANGLE, 0, 0, 0, 0, 0, true, List.of(), null, Map.of());

    /** An instance of a template has in its file only what it changes. */
    Figure read(Node object) {
        boolean instance = object.get("template").present();
        Figure base = instance ? files.template(file, object.get("template")) : BLANK;
        String name = orElse(Attributes.text(object, "name"), base.name());
        int gid = object.get("gid").or(0, node -> (int) node.whole(0, 0xFFFF_FFFFL));
        FlippedTile tile =
                Tilesets.isEmpty(gid) ? base.tile() : tilesets.tile(gid, reason -> Figure.error(object, name, reason));
        ObjectShape marked = markedShape(object);
        ObjectShape shape = tile != null ? ObjectShape.TILE : marked != null ? marked : base.shape();
        List<Corner> points = tile != null ? List.of() : marked != null ? points(object, marked) : base.points();
        Corner size = size(object, instance ? base : null, tile);
        Map<String, @Nullable Object> properties = new LinkedHashMap<>(base.properties());
        properties.putAll(Attributes.properties(object));
        int fromTile = tile == null ? 0 : tile.tile().properties().size();
        files.values().take((long) points.size() + properties.size() + fromTile, object);
        return new Figure(
                object,
                name,
                orElse(
                        Attributes.classOrType(object),
                        orElse(base.className(), tile == null ? "" : tile.tile().className())),
                shape,
                Attributes.pixels(object, "x"),
                Attributes.pixels(object, "y"),
                shape == ObjectShape.POINT ? 0 : size.x(),
                shape == ObjectShape.POINT ? 0 : size.y(),
                object.get("rotation").or(base.rotation(), Node::number),
                object.get("visible").or(base.visible(), Node::flag),
                points,
                tile,
                properties);
    }

    private static @Nullable ObjectShape markedShape(Node object) {
        for (ObjectShape shape : MARKED_SHAPES) {
            Node mark = object.get(Words.of(shape));
            if (mark.isList() || mark.isObject() || mark.or(false, Node::flag)) {
                return shape;
            }
        }
        return null;
    }

    private static List<Corner> points(Node object, ObjectShape shape) {
        Node list = object.get(Words.of(shape));
        return !list.isList()
                ? List.of()
                : list.items().stream()
                        .map(point -> new Corner(Attributes.pixels(point, "x"), Attributes.pixels(point, "y")))
                        .toList();
    }

    private static Corner size(Node object, @Nullable Figure template, @Nullable FlippedTile tile) {
        double width = Attributes.pixels(object, "width");
        double height = Attributes.pixels(object, "height");
        if (template != null && (width <= 0 || height <= 0)) {
            return new Corner(template.width(), template.height());
        }
        if (tile != null && (width == 0 || height == 0)) {
            tile.requireSize();
            return new Corner(
                    width == 0 ? tile.tile().width() : width,
                    height == 0 ? tile.tile().height() : height);
        }
        return new Corner(width, height);
    }

    private static String orElse(String own, String inherited) {
        return own.isEmpty() ? inherited : own;
    }
}
