package dev.tickpool.scenario.map;

import dev.tickpool.api.TiledMap;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A tileset: one image cut into tiles, or a collection with an image for each.
 *
 * @param anchor the point of a tile object that its x and y name, as shares of its width and height
 * @param fillsCell whether a tile layer draws each tile at the size of the map's grid
 * @param keepsAspect whether a tile that is drawn at another size keeps its proportions
 * @param tileCount of a cut image; no limit if the file does not tell
 * @param tiles those that the file has something to say about
 */
record Tileset(
        Node node,
        Corner offset,
        Corner anchor,
        boolean fillsCell,
        boolean keepsAspect,
        long tileCount,
        Tile plainTile,
        Map<Integer, Tile> tiles) {
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    /**
     * A tile.
     *
     * @param width 0 if the file does not tell, as is the height
     * @param shapes its own collision shapes, from its top left corner
     */
    record Tile(
            int width, int height, String className, Map<String, @Nullable Object> properties, List<Figure> shapes) {}

    static Tileset read(Node tileset, Function<Node, Figure> readShape) {
        var plain = new Tile(
                Attributes.count(tileset, "tilewidth"),
                Attributes.count(tileset, "tileheight"),
                "",
                Map.of(),
                List.of());
        Map<Integer, Node> listed = listedTiles(tileset);
        boolean collection = listed.values().stream().anyMatch(tile -> tile.has("image"));
        var tiles = new LinkedHashMap<Integer, Tile>();
        // A collection's own tile size is that of its largest.
        boolean sized = !collection || listed.size() == 1;
        listed.forEach((id, tile) -> tiles.put(
                id,
                new Tile(
                        side(tile, "width", sized ? plain.width : 0),
                        side(tile, "height", sized ? plain.height : 0),
                        Attributes.classOrType(tile),
                        Attributes.properties(tile),
                        tile.get("objectgroup").get("objects").items().stream()
                                .map(readShape)
                                .toList())));
        Node offset = tileset.get("tileoffset");
        return new Tileset(
                tileset,
                new Corner(Attributes.pixels(offset, "x"), Attributes.pixels(offset, "y")),
                anchor(tileset.get("objectalignment")),
                Attributes.text(tileset, "tilerendersize").equals("grid"),
                Attributes.text(tileset, "fillmode").equals("preserve-aspect-fit"),
                collection ? 0 : tileCount(tileset, plain),
                plain,
                tiles);
    }

    /** Before Tiled 1.2, JSON had them as an object by id. */
    private static Map<Integer, Node> listedTiles(Node tileset) {
        if (tileset.get("tiles").isObject() || tileset.has("tileproperties")) {
            throw tileset.error("the JSON of Tiled 1.1 and before is not supported; save this file with a later one");
        }
        var listed = new LinkedHashMap<Integer, Node>();
        tileset.get("tiles").items().forEach(tile -> listed.put(Attributes.count(tile, "id"), tile));
        return listed;
    }

    /** A tile of a collection may be a part of its image. */
    private static int side(Node tile, String key, int otherwise) {
        int part = Attributes.count(tile, key);
        int image = Attributes.count(tile, "image" + key);
        return part > 0 ? part : image > 0 ? image : otherwise;
    }

    /** {@code tilecount} alone will not do, since Tiled saves too low a one when it cannot find the image. */
    private static long tileCount(Node tileset, Tile plain) {
        long columns = Attributes.count(tileset, "imagewidth") / Math.max(1, plain.width);
        long rows = Attributes.count(tileset, "imageheight") / Math.max(1, plain.height);
        return columns * rows == 0 ? Long.MAX_VALUE : Math.max(columns * rows, Attributes.count(tileset, "tilecount"));
    }

    private static Corner anchor(Node alignment) {
        String name = alignment.or("unspecified", Node::text);
        int index = ALIGNMENTS.indexOf(name.equals("unspecified") ? "bottomleft" : name);
        if (index < 0) {
            throw alignment.error(Suggestion.unknown("alignment", name, ALIGNMENTS));
        }
        int row = index / 3;
        return new Corner(index % 3 / 2.0, row / 2.0);
    }

    String name() {
        return Attributes.text(node, "name");
    }

    /** Null if it has none with this id. */
    @Nullable
    Tile tile(int id) {
        return tiles.getOrDefault(id, id < tileCount ? plainTile : null);
    }

    TiledMap.Tileset data() {
        var described = new ArrayList<TiledMap.Tile>();
        tiles.forEach((id, tile) -> {
            if (!tile.className.isEmpty() || !tile.properties.isEmpty()) {
                described.add(new TiledMap.Tile(id, tile.className, tile.properties));
            }
        });
        return new TiledMap.Tileset(
                name(), Attributes.text(node, "class"), Attributes.properties(node), List.copyOf(described));
    }
}
