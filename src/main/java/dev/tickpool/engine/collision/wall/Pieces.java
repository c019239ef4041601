package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes convex blockers of those that are not. A mover meets a concave polygon as it would a wall of tiles, with one
 * {@link Blocker} for each piece; and if it is concave itself, with one for each pair of pieces.
 */
final class Pieces {
    /** A rectangle that holds a piece throughout a move, seen from above. */
    private record Bounds(double left, double right, double bottom, double top) {
        static Bounds of(Vector from, Vector to) {
            return new Bounds(
                    Math.min(from.x(), to.x()),
                    Math.max(from.x(), to.x()),
                    Math.min(from.y(), to.y()),
                    Math.max(from.y(), to.y()));
        }

        /** What a piece covers while its hull's position stays in these bounds. */
        Bounds around(Hull hull, int piece) {
            // A little larger than it is, so that rounding here never hides a touch.
            double margin = hull.radius + 1e-6 + 1e-12 * (Math.abs(left) + Math.abs(bottom) + hull.extent());
            return new Bounds(
                    left - hull.pieceReach(piece, -1, 0) - margin,
                    right + hull.pieceReach(piece, 1, 0) + margin,
                    bottom - hull.pieceReach(piece, 0, -1) - margin,
                    top + hull.pieceReach(piece, 0, 1) + margin);
        }

        boolean overlaps(Bounds other) {
            return left <= other.right && right >= other.left && bottom <= other.top && top >= other.bottom;
        }
    }

    private Pieces() {}

    /** The same list if all are convex. Otherwise it has only the pieces that the mover may touch on a straight way. */
    static List<Blocker> along(Hull mover, Vector from, Vector to, List<Blocker> found) {
        boolean convex = mover.pieces() == 1;
        for (int i = 0; convex && i < found.size(); i++) {
            convex = found.get(i).hull.pieces() == 1;
        }
        if (convex) {
            return found;
        }
        var swept = new Bounds[mover.pieces()];
        for (int own = 0; own < swept.length; own++) {
            swept[own] = Bounds.of(from, to).around(mover, own);
        }
        var pieces = new ArrayList<Blocker>();
        for (Blocker blocker : found) {
            if (swept.length == 1 && blocker.hull.pieces() == 1) {
                pieces.add(blocker);
            } else if (blocker.hull != mover) {
                addPieces(blocker, swept, pieces);
            }
        }
        return pieces;
    }

    private static void addPieces(Blocker blocker, Bounds[] swept, List<Blocker> pieces) {
        Hull hull = blocker.hull;
        Bounds way = blocker.peer != null
                ? Bounds.of(blocker.peer.position(), blocker.peer.placeAt(1))
                : new Bounds(hull.furthestX(-1), hull.furthestX(1), hull.furthestY(-1), hull.furthestY(1));
        for (int piece = 0; piece < hull.pieces(); piece++) {
            Bounds covered = way.around(hull, piece);
            for (int own = 0; own < swept.length; own++) {
                if (swept[own].overlaps(covered)) {
                    pieces.add(blocker.part(piece, own));
                }
            }
        }
    }
}
