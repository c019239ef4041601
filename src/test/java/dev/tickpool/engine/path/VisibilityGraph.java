package dev.tickpool.engine.path;

import dev.tickpool.engine.path.ground.Place;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** The brute-force model: JTS grows the obstacles into polygons, and Dijkstra's search tries every pair of their corners. */
final class VisibilityGraph {
    /** The chords that stand for a curve cut into it by less than this share, so the model's paths are real ones. */
    private static final double LARGER = 1.012;

    private final PreparedGeometry inside;
    private final List<Place> corners;

    VisibilityGraph(List<Obstacle> obstacles, double radius) {
        Geometry grown = Obstacle.JTS
                .buildGeometry(obstacles.stream()
                        .map(obstacle -> obstacle.core().buffer(LARGER * (obstacle.roundness() + radius), 8))
                        .toList())
                .union();
        inside = PreparedGeometryFactory.prepare(grown.buffer(-1e-5));
        corners = Arrays.stream(grown.getCoordinates())
                .map(corner -> new Place(corner.x, corner.y))
                .toList();
    }

    /** Infinite if there is no way. */
    double shortest(Place from, Place to) {
        var lengths = new LinkedHashMap<Place, Double>();
        corners.forEach(corner -> lengths.put(corner, Double.POSITIVE_INFINITY));
        lengths.put(to, Double.POSITIVE_INFINITY);
        lengths.put(from, 0.0);
        while (true) {
            Place next = Collections.min(
                    lengths.keySet(), Comparator.comparingDouble(place -> lengths.get(place) + place.distanceTo(to)));
            double length = lengths.remove(next);
            if (next.equals(to) || Double.isInfinite(length)) {
                return length;
            }
            lengths.replaceAll((place, known) -> {
                double through = length + next.distanceTo(place);
                return through < known && !inside.intersects(Obstacle.line(List.of(next, place))) ? through : known;
            });
        }
    }
}
