package dev.tickpool.scenario.map;

import dev.tickpool.api.Point;
import dev.tickpool.api.TiledMap;
import dev.tickpool.api.TiledMap.ObjectShape;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One of Tiled's objects, with what its template and its tile give it: in a layer, or as a tile's collision shape.
 *
 * @param x with y, the point that it turns about: the top left of a rectangle, and a tile's anchor
 * @param rotation degrees clockwise
 * @param points from (x, y)
 * @param properties its own and its template's, without its tile's
 */
record Figure(
        Node node,
        String name,
        String className,
        ObjectShape shape,
        double x,
        double y,
        double width,
        double height,
        double rotation,
        boolean visible,
        List<Corner> points,
        @Nullable FlippedTile tile,
        Map<String, @Nullable Object> properties) {

    /** From its own pixels, or its tile's, to those of its layer. */
    Transform placement() {
        Transform own = Transform.NONE;
        if (tile != null) {
            Corner anchor = tile.tileset().anchor();
            own = tile.drawnIn(width, height).moved(-anchor.x() * width, -anchor.y() * height);
        }
        return own.turned(rotation).moved(x, y);
    }

    /** The rectangle round it, before its {@link #placement}. */
    Rectangle outline() {
        if (tile != null) {
            return tile.outline(width, height);
        }
        return hasPoints() ? Rectangle.around(points) : new Rectangle(0, 0, width, height);
    }

    boolean hasPoints() {
        return shape == ObjectShape.POLYGON || shape == ObjectShape.POLYLINE;
    }

    /** As {@code world.map} has it. */
    TiledMap.MapObject data(Layer layer) {
        Transform toWorld =
                placement().moved(layer.offset().x(), layer.offset().y()).scaled(1, -1);
        Rectangle outline = outline();
        Corner centre = toWorld.apply(outline.centre());
        var all = new LinkedHashMap<String, @Nullable Object>(
                tile == null ? Map.of() : tile.tile().properties());
        all.putAll(properties);
        return new TiledMap.MapObject(
                Attributes.count(node, "id"),
                name,
                className,
                layer.data().name(),
                shape,
                centre.x(),
                centre.y(),
                hasPoints() ? outline.width() : width,
                hasPoints() ? outline.height() : height,
                0 - rotation,
                visible,
                points.stream()
                        .map(toWorld::apply)
                        .map(point -> Point.of(point.x(), point.y()))
                        .toList(),
                Collections.unmodifiableMap(all));
    }

    InputError error(String reason) {
        return error(node, name, reason);
    }

    /** The reason reads on from the object's id and name. */
    static InputError error(Node object, String name, String reason) {
        String label = "the object " + Attributes.count(object, "id") + (name.isEmpty() ? "" : " ('" + name + "')");
        return new InputError(label + " " + reason, "", object.place());
    }
}
