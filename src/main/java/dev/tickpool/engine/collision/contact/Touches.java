package dev.tickpool.engine.collision.contact;

import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.SweptPair;

/**
 * Goes through the times at which two colliders come to touch in one move. A convex pair that moves straight does so once at
 * most. One that is concave, turns or takes a bent path can part and meet again, so its move is tested in pieces.
 */
final class Touches {
    /** A pair that parts and meets again within so small a turn counts as staying in touch. */
    private static final double PIECE_DEGREES = 15;

    private static final double SHORTEST_PIECE = 1.0 / 4096;

    private final SweptPair sweep = new SweptPair();
    private final Hull a = new Hull();
    private final Hull b = new Hull();
    private boolean inPieces;
    private double longestPiece;
    private double from;
    private double to;
    private boolean touching;

    /** Takes the two hulls that have been loaded into {@link #sweep} as a whole move. */
    void begin() {
        double turn = Math.abs(sweep.a().turn) + Math.abs(sweep.b().turn);
        inPieces = turn > PIECE_DEGREES || sweep.a().path != null || sweep.b().path != null || sweep.isConcave();
        if (inPieces) {
            longestPiece = Math.max(SHORTEST_PIECE, PIECE_DEGREES / turn);
            a.copy(sweep.a());
            b.copy(sweep.b());
        }
        to = 0;
        touching = false;
    }

    /** The piece in which the latest touch began, until the next is looked for. */
    SweptPair sweep() {
        return sweep;
    }

    /** Finds the next touch; false if the move has no more. */
    boolean next() {
        while (to < 1) {
            from = to;
            to = inPieces ? Math.min(from + longestPiece, Math.min(a.nextBend(from), b.nextBend(from))) : 1;
            if (inPieces) {
                cut();
                double share = sweep.betweenTouches();
                if (share < 1 && from + share * (to - from) > from) {
                    to = from + share * (to - from);
                    cut();
                }
            }
            boolean begins = sweep.test() && !touching;
            touching = sweep.touchesAtEnd();
            if (begins) {
                return true;
            }
        }
        return false;
    }

    private void cut() {
        sweep.a().cut(a, from, to);
        sweep.b().cut(b, from, to);
    }

    /** When the latest touch began, from 0 to 1. */
    double time() {
        return from + sweep.time() * (to - from);
    }

    /** Whether the latest touch was there as the move began. */
    boolean atStart() {
        return from == 0 && sweep.touchesAtStart();
    }

    /** Once there are no more: whether the last one outlasts the move. */
    boolean atEnd() {
        return touching;
    }
}
