package dev.tickpool.scenario.map;

import dev.tickpool.api.TiledMap;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.MapSpec.Wall;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A map's file, read with its tilesets and templates. */
public final class MapDocument {
    private final Node map;
    private final int tileWidth;
    private final int tileHeight;
    private final boolean infinite;
    private final Tilesets tilesets;
    private final List<Layer> layers = new ArrayList<>();
    private final List<PlacedObject> objects = new ArrayList<>();
    private final Allowance wallPieces = Allowance.ofWallPieces();
    private final Allowance wallCorners = Allowance.ofWallCorners();

    /** {@code named} is where the scenario gives the path. */
    public MapDocument(String path, Node named, MapSource source, DocumentLimits limits) {
        var files = new MapFiles(source, limits);
        map = files.open(path, named, "map");
        Node orientation = map.get("orientation");
        if (!orientation.text().equals("orthogonal")) {
            throw orientation.error(orientation.text() + " maps are not supported, only orthogonal ones");
        }
        tileWidth = (int) map.get("tilewidth").whole(1, Integer.MAX_VALUE);
        tileHeight = (int) map.get("tileheight").whole(1, Integer.MAX_VALUE);
        infinite = map.get("infinite").or(false, Node::flag);
        tilesets = files.tilesets(path, map.get("tilesets").items());
        var figures = new FigureReader(files, path, tilesets);
        Layer.readAll(map, "", new Corner(0, 0), infinite, figures, Allowance.ofCells())
                .forEach(layer -> layers.addAll(layer.withInner()));
        for (Layer layer : layers) {
            // A damaged file is refused, whichever of its layers are solid.
            layer.chunks().forEach(Chunk::gids);
            layer.figures().forEach(figure -> objects.add(new PlacedObject(figure, layer)));
        }
    }

    /** In the file's order. */
    public List<PlacedObject> objects() {
        return objects;
    }

    public TiledMap data() {
        int width = Attributes.count(map, "width");
        int height = Attributes.count(map, "height");
        Rectangle cells = infinite ? chunksCover() : new Rectangle(0, 0, width, height);
        return new TiledMap(
                Attributes.text(map, "class"),
                infinite ? (int) cells.width() : width,
                infinite ? (int) cells.height() : height,
                tileWidth,
                tileHeight,
                infinite,
                new TiledMap.Bounds(
                        cells.left() * tileWidth,
                        0 - cells.bottom() * tileHeight,
                        cells.right() * tileWidth,
                        0 - cells.top() * tileHeight),
                Attributes.properties(map),
                layers.stream().map(Layer::data).toList(),
                objects.stream().map(PlacedObject::data).toList(),
                tilesets.byFirstGid().values().stream().map(Tileset::data).toList());
    }

    private Rectangle chunksCover() {
        return layers.stream()
                .flatMap(layer -> layer.chunks().stream())
                .map(chunk -> new Rectangle(
                        (double) chunk.column(),
                        (double) chunk.row(),
                        (double) chunk.column() + chunk.width(),
                        (double) chunk.row() + chunk.height()))
                .reduce(Rectangle::union)
                .orElse(new Rectangle(0, 0, 0, 0));
    }

    /**
     * The walls of a layer, or of all in a group.
     *
     * @param spawned the classes whose objects become actors, and so no walls
     */
    public List<Wall> walls(String layerName, Node named, Set<String> spawned) {
        var walls = new LayerWalls(tilesets, tileWidth, tileHeight, wallPieces, new WallShapes(wallCorners));
        for (Layer layer : find(layerName, named).withInner()) {
            walls.addTiles(layer);
            layer.figures().stream()
                    .filter(figure -> !spawned.contains(figure.className()))
                    .forEach(figure -> walls.addObject(figure, layer));
        }
        return walls.merged();
    }

    /** By its name or its path. A path may start with {@code /}, which sets a top layer apart from one in a group. */
    private Layer find(String name, Node named) {
        List<Layer> found = layers.stream()
                .filter(layer -> List.of(
                                layer.data().name(),
                                layer.data().path(),
                                "/" + layer.data().path())
                        .contains(name))
                .toList();
        if (found.isEmpty()) {
            throw named.error(Suggestion.unknown(
                    "layer",
                    name,
                    layers.stream().map(layer -> layer.data().path()).toList()));
        }
        if (found.size() > 1) {
            List<String> paths = found.stream()
                    .map(layer -> "'/" + layer.data().path() + "'")
                    .distinct()
                    .toList();
            throw named.error(found.size() + " layers are named '" + name + "'; "
                    + (paths.size() == 1 ? "rename one in Tiled" : "give a path: " + String.join(" or ", paths)));
        }
        if (found.getFirst().data().kind() == TiledMap.LayerKind.IMAGE) {
            throw named.error("'" + name + "' is an image layer, which cannot be solid: images are never read");
        }
        return found.getFirst();
    }
}
