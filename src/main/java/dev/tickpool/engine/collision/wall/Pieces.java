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
        Area[] swept = Area.between(from, to).aroundPieces(mover);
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

    private static void addPieces(Blocker blocker, Area[] swept, List<Blocker> pieces) {
        Area[] covered = blocker.pieceAreas();
        for (int piece = 0; piece < covered.length; piece++) {
            for (int own = 0; own < swept.length; own++) {
                if (swept[own].overlaps(covered[piece])) {
                    pieces.add(blocker.part(piece, own));
                }
            }
        }
    }
}
