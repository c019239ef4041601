package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.Arrays;

/** A rectangle, seen from above. Those round a hull are a little larger than it is, so that rounding hides no touch. */
record Area(double left, double right, double bottom, double top) {
    static Area between(Vector from, Vector to) {
        return new Area(
                Math.min(from.x(), to.x()),
                Math.max(from.x(), to.x()),
                Math.min(from.y(), to.y()),
                Math.max(from.y(), to.y()));
    }

    /** What a hull covers on a straight way. */
    static Area swept(Hull hull, Vector from, Vector to) {
        double margin = hull.radius + 1e-6 + 1e-12 * (Math.abs(from.x()) + Math.abs(from.y()));
        return between(from, to).grown(hull.reachX(-1), hull.reachX(1), hull.reachY(-1), hull.reachY(1), margin);
    }

    /** What each piece of a hull covers while the hull's position stays in this area. */
    Area[] aroundPieces(Hull hull) {
        var areas = new Area[hull.pieces()];
        Arrays.setAll(areas, piece -> around(hull, piece));
        return areas;
    }

    private Area around(Hull hull, int piece) {
        double margin = hull.radius + 1e-6 + 1e-12 * (Math.abs(left) + Math.abs(bottom) + hull.extent());
        return grown(
                hull.pieceReach(piece, -1, 0),
                hull.pieceReach(piece, 1, 0),
                hull.pieceReach(piece, 0, -1),
                hull.pieceReach(piece, 0, 1),
                margin);
    }

    boolean overlaps(Area other) {
        return left <= other.right && right >= other.left && bottom <= other.top && top >= other.bottom;
    }

    private Area grown(double leftwards, double rightwards, double downwards, double upwards, double margin) {
        return new Area(
                left - leftwards - margin,
                right + rightwards + margin,
                bottom - downwards - margin,
                top + upwards + margin);
    }
}
