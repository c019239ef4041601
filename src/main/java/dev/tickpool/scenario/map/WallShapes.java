package dev.tickpool.scenario.map;

import dev.tickpool.api.TiledMap.ObjectShape;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.MapSpec.Wall;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Turns tiles and objects into colliders. */
final class WallShapes {
    /** How far an ellipse's polygon may lie inside it, in pixels, unless that takes more corners than one may have. */
    private static final double ELLIPSE_ERROR = 0.05;

    private static final int FEWEST_ELLIPSE_CORNERS = 16;

    /**
     * What one tile or object is made of.
     *
     * @param rectangles the axis-aligned ones, which may be merged with those of others
     * @param others already in the world's directions, with y up
     */
    record Pieces(List<Rectangle> rectangles, List<Wall> others) {
        Pieces() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    private final Allowance corners;

    WallShapes(Allowance corners) {
        this.corners = corners;
    }

    /** From the top left corner of its cell. A tile of another size stands on the cell's bottom left corner. */
    Pieces ofCell(FlippedTile tile, int cellWidth, int cellHeight) {
        boolean fills = tile.tileset().fillsCell();
        if (!fills) {
            tile.requireSize();
        }
        int width = fills ? cellWidth : tile.tile().width();
        int height = fills ? cellHeight : tile.tile().height();
        var pieces = new Pieces();
        addTile(tile, tile.outline(width, height), tile.drawnIn(width, height).moved(0, cellHeight - height), pieces);
        return pieces;
    }

    /** From the origin of its layer. */
    Pieces ofObject(Figure figure) {
        var pieces = new Pieces();
        add(figure, Transform.NONE, pieces);
        return pieces;
    }

    /** A tile with no solid shape of its own is solid all over. */
    private void addTile(FlippedTile tile, Rectangle outline, Transform place, Pieces pieces) {
        List<Figure> shapes =
                tile.tile().shapes().stream().filter(WallShapes::isSolid).toList();
        if (shapes.isEmpty()) {
            addPolygon(outline.corners(), place, pieces, tile.tileset().node());
            return;
        }
        Node grid = tile.tileset().node().get("grid");
        if (Attributes.text(grid, "orientation").equals("isometric")) {
            throw grid.error("the collision shapes of an isometric tileset are not supported");
        }
        tile.requireSize();
        shapes.forEach(shape -> add(shape, place, pieces));
    }

    /** A click in Tiled leaves a rectangle or an ellipse of no size, which is a point. */
    private static boolean isSolid(Figure figure) {
        Rectangle outline = figure.outline();
        return figure.shape() != ObjectShape.TEXT && (outline.width() != 0 || outline.height() != 0);
    }

    private void add(Figure figure, Transform outer, Pieces pieces) {
        if (!isSolid(figure)) {
            return;
        }
        Transform place = figure.placement().then(outer);
        FlippedTile tile = figure.tile();
        try {
            if (tile != null) {
                addTile(tile, figure.outline(), place, pieces);
                return;
            }
            switch (figure.shape()) {
                case ELLIPSE -> addEllipse(figure, place, pieces);
                case POLYGON -> addPolygon(figure.points(), place, pieces, figure.node());
                case POLYLINE -> addLines(placed(figure.points(), place), pieces);
                case CAPSULE -> throw figure.error("is a capsule, which is not supported as a wall");
                default -> addPolygon(figure.outline().corners(), place, pieces, figure.node());
            }
        } catch (Refusal refusal) {
            throw figure.error("cannot be a wall: " + refusal.reason());
        }
    }

    private void addEllipse(Figure ellipse, Transform place, Pieces pieces) {
        double halfX = ellipse.width() / 2;
        double halfY = ellipse.height() / 2;
        if (halfX == 0 || halfY == 0) {
            addPolygon(ellipse.outline().corners(), place, pieces, ellipse.node());
            return;
        }
        Transform circle =
                Transform.NONE.scaled(halfX, halfY).moved(halfX, halfY).then(place);
        double across = StrictMath.hypot(circle.xx(), circle.yx());
        double down = StrictMath.hypot(circle.xy(), circle.yy());
        double skew = circle.xx() * circle.xy() + circle.yx() * circle.yy();
        if (Math.abs(across - down) <= 1e-12 * across && Math.abs(skew) <= 1e-12 * across * down) {
            pieces.others.add(new Wall(circle.dx(), 0 - circle.dy(), 0, new Shape.Sphere(across)));
            return;
        }
        // A side that spans the angle 2a is at most r a² / 2 from its arc, and r is no more than this.
        double radius = StrictMath.hypot(across, down);
        double quarter = Math.ceil(Math.PI * Math.sqrt(radius / (2 * ELLIPSE_ERROR)) / 4);
        int count = Math.clamp(4 * (long) quarter, FEWEST_ELLIPSE_CORNERS, Shape.Polygon.MOST_POINTS);
        List<Corner> points = IntStream.range(0, count)
                .mapToObj(i -> Transform.NONE.turned(360.0 * i / count).apply(1, 0))
                .toList();
        addPolygon(points, circle, pieces, ellipse.node());
    }

    private void addPolygon(List<Corner> own, Transform place, Pieces pieces, Node where) {
        List<Corner> points = placed(own, place);
        if (points.size() > 1 && points.getFirst().equals(points.getLast())) {
            points.removeLast();
        }
        Rectangle around = Rectangle.around(points);
        if (points.size() < 3) {
            addLines(points, pieces);
        } else if (around.width() == 0 || around.height() == 0 || isUpright(points)) {
            pieces.rectangles.add(around);
        } else {
            corners.take(points.size(), where);
            Corner centre = around.centre();
            Transform fromCentre =
                    Transform.NONE.moved(-centre.x(), -centre.y()).scaled(1, -1);
            Shape polygon = Shape.Polygon.of(placed(points, fromCentre));
            pieces.others.add(new Wall(centre.x(), 0 - centre.y(), 0, polygon));
        }
    }

    /** Whether they are the corners of an axis-aligned rectangle, in order. */
    private static boolean isUpright(List<Corner> points) {
        return points.size() == 4
                && points.containsAll(Rectangle.around(points).corners())
                && IntStream.range(0, 3).allMatch(i -> isAlongAnAxis(points.get(i), points.get(i + 1)));
    }

    private static boolean isAlongAnAxis(Corner from, Corner to) {
        return from.x() == to.x() || from.y() == to.y();
    }

    /** Each stretch is a box with no thickness. */
    private static void addLines(List<Corner> points, Pieces pieces) {
        for (int i = 1; i < points.size(); i++) {
            Corner from = points.get(i - 1);
            Corner to = points.get(i);
            Rectangle around = Rectangle.around(List.of(from, to));
            if (isAlongAnAxis(from, to)) {
                pieces.rectangles.add(around);
            } else {
                double half = StrictMath.hypot(around.width(), around.height()) / 2;
                pieces.others.add(new Wall(
                        around.centre().x(),
                        0 - around.centre().y(),
                        Degrees.of(to.x() - from.x(), from.y() - to.y()),
                        new Shape.Box(half, 0, MapSpec.WALL_HALF_HEIGHT, true)));
            }
        }
    }

    /** Without the repeats that a double click leaves. */
    private static List<Corner> placed(List<Corner> own, Transform place) {
        var points = new ArrayList<Corner>();
        for (Corner each : own) {
            Corner point = place.apply(each);
            if (points.isEmpty() || !points.getLast().equals(point)) {
                points.add(point);
            }
        }
        return points;
    }
}
