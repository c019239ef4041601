package dev.tickpool.engine.spec;

import java.util.ArrayList;
import java.util.List;

/**
 * One of the convex polygons that a polygon is cut into.
 *
 * @param corners anticlockwise
 * @param normals for the side that starts at each corner, the unit vector out of the piece
 * @param centre a point inside, from which no corner is further than {@code radius}
 * @param thickness about half its least width
 */
public record ConvexPiece(List<Corner> corners, List<Corner> normals, Corner centre, double radius, double thickness) {
    static ConvexPiece of(List<Corner> corners) {
        double sumX = 0;
        double sumY = 0;
        for (Corner corner : corners) {
            sumX += corner.x();
            sumY += corner.y();
        }
        var centre = new Corner(sumX / corners.size(), sumY / corners.size());
        var normals = new ArrayList<Corner>();
        double radius = 0;
        double thickness = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners.size(); i++) {
            Corner from = corners.get(i);
            Corner to = corners.get((i + 1) % corners.size());
            double length = from.distanceTo(to);
            var normal = new Corner((to.y() - from.y()) / length, (from.x() - to.x()) / length);
            normals.add(normal);
            radius = Math.max(radius, centre.distanceTo(from));
            thickness =
                    Math.min(thickness, (from.x() - centre.x()) * normal.x() + (from.y() - centre.y()) * normal.y());
        }
        return new ConvexPiece(List.copyOf(corners), List.copyOf(normals), centre, radius, thickness);
    }
}
