package dev.tickpool.scenario.map;

import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.MapSpec.Wall;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.text.Node;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Gathers the walls of one solid layer or group. */
final class LayerWalls {
    private final Tilesets tilesets;
    private final int tileWidth;
    private final int tileHeight;
    private final Allowance allowance;
    private final WallShapes shapes;
    private final Int2ObjectMap<WallShapes.Pieces> byGid = new Int2ObjectOpenHashMap<>();
    private final RectangleMerger rectangles = new RectangleMerger();
    private final List<Wall> others = new ArrayList<>();

    LayerWalls(Tilesets tilesets, int tileWidth, int tileHeight, Allowance allowance, WallShapes shapes) {
        this.tilesets = tilesets;
        this.tileWidth = tileWidth;
        this.tileHeight = tileHeight;
        this.allowance = allowance;
        this.shapes = shapes;
    }

    void addTiles(Layer layer) {
        for (Chunk chunk : layer.chunks()) {
            int[] gids = chunk.gids();
            for (int cell = 0; cell < gids.length; cell++) {
                if (!Tilesets.isEmpty(gids[cell])) {
                    long column = chunk.column() + cell % chunk.width();
                    long row = chunk.row() + cell / chunk.width();
                    add(
                            piecesOf(gids[cell], chunk, column, row),
                            layer.offset().x() + (double) column * tileWidth,
                            layer.offset().y() + (double) row * tileHeight,
                            chunk.data());
                }
            }
        }
    }

    void addObject(Figure figure, Layer layer) {
        add(shapes.ofObject(figure), layer.offset().x(), layer.offset().y(), figure.node());
    }

    /** The boxes from the top down, and then the rest. */
    List<Wall> merged() {
        var boxes = new HashMap<Shape, Shape>();
        var walls = new ArrayList<Wall>();
        for (Rectangle each : rectangles.merged()) {
            Shape box = new Shape.Box(each.width() / 2, each.height() / 2, MapSpec.WALL_HALF_HEIGHT);
            walls.add(new Wall(each.centre().x(), 0 - each.centre().y(), 0, boxes.computeIfAbsent(box, _ -> box)));
        }
        walls.addAll(others);
        return List.copyOf(walls);
    }

    private WallShapes.Pieces piecesOf(int gid, Chunk chunk, long column, long row) {
        WallShapes.Pieces pieces = byGid.get(gid);
        if (pieces == null) {
            FlippedTile tile =
                    tilesets.tile(gid, reason -> chunk.error(reason + ", in column " + column + " and row " + row));
            WallShapes.Pieces drawn = shapes.ofCell(tile, tileWidth, tileHeight);
            // Merged within the tile first, so that a tile of many rectangles is not many times the work in each cell.
            var own = new RectangleMerger();
            drawn.rectangles().forEach(rectangle -> own.add(rectangle, 0, 0));
            pieces = new WallShapes.Pieces(own.merged(), drawn.others());
            byGid.put(gid, pieces);
        }
        return pieces;
    }

    private void add(WallShapes.Pieces pieces, double x, double y, Node where) {
        int before = rectangles.size();
        for (Rectangle rectangle : pieces.rectangles()) {
            rectangles.add(rectangle, x, y);
        }
        for (Wall wall : pieces.others()) {
            others.add(new Wall(wall.x() + x, wall.y() - y, wall.angle(), wall.shape()));
        }
        allowance.take((long) rectangles.size() - before + pieces.others().size(), where);
    }
}
