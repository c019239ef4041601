package dev.tickpool.api;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The scenario's Tiled map. Places and angles are the world's: Tiled's pixel (x, y) is (x, -y) here. A name or a class
 * that is not set is empty. Properties are unmodifiable JSON data, whose numbers are each a Long or a Double.
 *
 * @param width in tiles, as is the height
 * @param bounds what the grid covers; in an infinite map, what its saved tiles' chunks do
 * @param layers in the file's order, each group before the layers in it
 * @param objects those of every layer, in the file's order
 */
public record TiledMap(
        String className,
        int width,
        int height,
        int tileWidth,
        int tileHeight,
        boolean infinite,
        Bounds bounds,
        Map<String, @Nullable Object> properties,
        List<Layer> layers,
        List<MapObject> objects,
        List<Tileset> tilesets) {

    /** The first object with this name. */
    public @Nullable MapObject find(String name) {
        return objects.stream()
                .filter(object -> object.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** A rectangle of the world. */
    public record Bounds(double minX, double minY, double maxX, double maxY) {}

    /** What a layer holds. */
    public enum LayerKind {
        TILES,
        OBJECTS,
        IMAGE,
        GROUP
    }

    /**
     * A layer or a group.
     *
     * @param path the names of its groups and its own, joined by {@code /}
     */
    public record Layer(
            String name,
            String path,
            LayerKind kind,
            String className,
            boolean visible,
            Map<String, @Nullable Object> properties) {}

    /** What an object was drawn as. */
    public enum ObjectShape {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TILE,
        TEXT
    }

    /**
     * An object, which as a {@link Point} is its centre.
     *
     * @param id Tiled's, which an object property holds; it is not an actor's
     * @param layer its layer's name
     * @param width before it is turned, as is the height
     * @param points those of a polygon or a polyline; empty for the rest
     */
    public record MapObject(
            int id,
            String name,
            String className,
            String layer,
            ObjectShape shape,
            double x,
            double y,
            double width,
            double height,
            double angle,
            boolean visible,
            List<Point> points,
            Map<String, @Nullable Object> properties)
            implements Point {
        @Override
        public double z() {
            return 0;
        }
    }

    /**
     * A tileset.
     *
     * @param tiles only those with a class or properties
     */
    public record Tileset(String name, String className, Map<String, @Nullable Object> properties, List<Tile> tiles) {}

    /** A tile, by its id within its tileset. */
    public record Tile(int id, String className, Map<String, @Nullable Object> properties) {}
}
