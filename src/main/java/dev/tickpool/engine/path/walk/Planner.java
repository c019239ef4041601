package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.graph.Search;
import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.NearestPlace;
import dev.tickpool.engine.path.ground.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Plans for all the walkers of one level that are after one target, with one search for as many as it can. */
final class Planner {
    private static final List<Area> ANYWHERE = List.of(Area.EVERYWHERE);

    private record Start(Walk walk, Place place) {}

    private final Level level;
    private final Ground ground;
    private final Place aim;

    private Planner(Level level, Place aim) {
        this.level = level;
        this.aim = aim;
        ground = level.ground();
    }

    static void plan(Level level, Place aim, List<Walk> walks) {
        new Planner(level, aim).plan(walks);
    }

    private void plan(List<Walk> walks) {
        var starts = new ArrayList<Start>(walks.size());
        for (Walk walk : walks) {
            Place here = walk.here();
            starts.add(new Start(walk, ground.isClear(here, here) ? here : nearestFree(here, aim)));
        }
        List<Start> left = route(starts, nearestFree(aim, starts.getFirst().place()), Area.EVERYWHERE);
        left.replaceAll(start -> new Start(start.walk(), nearestFree(start.place(), aim)));
        while (!left.isEmpty()) {
            left = approach(left);
        }
    }

    /** Sends the first, and all that are shut in with it, as near as they can get. Gives the others. */
    private List<Start> approach(List<Start> starts) {
        Start first = starts.getFirst();
        var reach = new Search(level.graph(), first.place(), Area.EVERYWHERE);
        List<Area> seen = reach.exhaust();
        Place end = NearestPlace.find(
                ground,
                aim,
                first.place(),
                first.place().distanceTo(aim),
                seen,
                place -> reach.pathFrom(place) != null);
        List<Start> left =
                route(starts, end == null ? first.place() : end, seen.stream().reduce(Area.NOWHERE, Area::with));
        if (left.remove(first)) {
            give(first, List.of(first.place(), first.place()));
        }
        return left;
    }

    /** Tries those that are in the area, and gives all that are left without a route. */
    private List<Start> route(List<Start> starts, Place end, Area area) {
        Area goals = Area.NOWHERE;
        for (Start start : starts) {
            if (area.holds(start.place())) {
                goals = goals.with(Area.around(start.place().x(), start.place().y(), 0));
            }
        }
        var search = new Search(level.graph(), end, goals);
        var left = new ArrayList<Start>();
        for (Start start : starts) {
            List<Place> path = area.holds(start.place()) ? search.pathFrom(start.place()) : null;
            if (path == null) {
                left.add(start);
            } else {
                give(start, path);
            }
        }
        return left;
    }

    private void give(Start start, List<Place> path) {
        Place here = start.walk().here();
        List<Place> whole = here.equals(start.place())
                ? path
                : Stream.concat(Stream.of(here), path.stream()).toList();
        start.walk().take(new Route(level, whole, aim));
    }

    private Place nearestFree(Place place, Place toward) {
        Place free = NearestPlace.find(ground, place, toward, Double.POSITIVE_INFINITY, ANYWHERE, _ -> true);
        return free == null ? place : free;
    }
}
