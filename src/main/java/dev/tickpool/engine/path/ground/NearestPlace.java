package dev.tickpool.engine.path.ground;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds where a walker can stand that is nearest to a goal. */
public final class NearestPlace {
    /** Beside the distance to the goal, that to the walker only settles ties. */
    private static final double TIE = 1e-7;

    private NearestPlace() {}

    /**
     * Null if no free place within the range is wanted. Of two that are as near, it takes that nearer to the walker.
     *
     * @param where areas that between them hold all the places that are wanted
     */
    public static @Nullable Place find(
            Ground ground, Place goal, Place walker, double range, List<Area> where, Predicate<Place> wanted) {
        if (ground.isFree(goal) && wanted.test(goal)) {
            return goal;
        }
        double furthest = Math.min(range, ground.isEmpty() ? 0 : ground.extent().furthestFrom(goal.x(), goal.y()));
        Comparator<Place> byDistance =
                Comparator.comparingDouble(place -> place.distanceTo(goal) + TIE * place.distanceTo(walker));
        double nearest = where.stream()
                .mapToDouble(area -> area.distanceTo(goal.x(), goal.y()))
                .min()
                .orElse(furthest);
        for (double inner = nearest, outer; inner < furthest; inner = outer) {
            outer = Math.min(furthest, inner + Math.max(inner - nearest, ground.grain()));
            List<Place> places = candidates(ground, goal, walker, where, inner, outer);
            places.sort(byDistance);
            for (Place place : places) {
                if (ground.isFree(place) && wanted.test(place)) {
                    return place;
                }
            }
        }
        return null;
    }

    /** The nearest place is either the nearest of some rim, or where two rims cross. */
    private static List<Place> candidates(
            Ground ground, Place goal, Place walker, List<Area> where, double inner, double outer) {
        var places = new ArrayList<Place>();
        Consumer<Place> keep = place -> {
            double distance = place.distanceTo(goal);
            if (distance >= inner && distance <= outer && ground.isClear(place, place)) {
                places.add(place);
            }
        };
        Area ring = Area.around(goal.x(), goal.y(), outer);
        List<Area> near = where.stream()
                .filter(area -> area.distanceTo(goal.x(), goal.y()) <= outer)
                .map(area -> area.within(ring))
                .toList();
        for (Side side : ground.sidesIn(near)) {
            keep.accept(side.at(Math.clamp(side.along(goal.x(), goal.y()), 0, side.length()), side.radius()));
            Place toward = goal.equals(side.from()) ? walker : goal;
            keep.accept(new Side(side.from(), toward).at(side.radius(), 0));
            for (Side other : ground.sidesIn(List.of(side.area().within(ring)))) {
                if (other != side) {
                    Rims.cross(side, other, keep);
                }
            }
        }
        return places;
    }
}
