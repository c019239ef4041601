package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.spec.ConvexPiece;
import dev.tickpool.engine.spec.Corner;

/**
 * One convex piece of a hull's core, seen from above and as it faces now. A point and a segment are rectangles with no
 * width, so that every core has sides with normals.
 */
final class Core {
    /** Anticlockwise. Each normal is that of the side which starts at the corner. */
    double[] x = new double[4];

    double[] y = new double[4];
    double[] normalX = new double[4];
    double[] normalY = new double[4];
    int size;

    private double originX;
    private double originY;
    private double cos;
    private double sin;

    /** A box's half extents are taken to be at least {@code thinnest}. */
    void load(Hull hull, int piece, double atX, double atY, double thinnest) {
        originX = atX;
        originY = atY;
        cos = hull.cos();
        sin = hull.sin();
        size = 0;
        if (hull.polygon != null) {
            load(hull.polygon.pieces().get(piece));
            return;
        }
        double halfX = Math.max(hull.halfX, thinnest);
        double halfY = Math.max(hull.halfY, thinnest);
        double right = hull.capsule ? hull.length : halfX;
        add(right, -halfY, 1, 0);
        add(right, halfY, 0, 1);
        add(-halfX, halfY, -1, 0);
        add(-halfX, -halfY, 0, -1);
    }

    private void load(ConvexPiece piece) {
        int count = piece.corners().size();
        if (x.length < count) {
            x = new double[count];
            y = new double[count];
            normalX = new double[count];
            normalY = new double[count];
        }
        for (int i = 0; i < count; i++) {
            Corner corner = piece.corners().get(i);
            Corner normal = piece.normals().get(i);
            add(corner.x(), corner.y(), normal.x(), normal.y());
        }
    }

    private void add(double cornerX, double cornerY, double outX, double outY) {
        x[size] = originX + (cornerX * cos - cornerY * sin);
        y[size] = originY + (cornerX * sin + cornerY * cos);
        normalX[size] = outX * cos - outY * sin;
        normalY[size++] = outX * sin + outY * cos;
    }
}
