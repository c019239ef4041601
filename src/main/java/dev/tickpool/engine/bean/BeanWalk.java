package dev.tickpool.engine.bean;

import dev.tickpool.api.Navigation;
import dev.tickpool.api.Point;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.walk.Walk;
import java.util.List;

/** A walk, as a bean sees it. */
record BeanWalk(Walk walk) implements Navigation {
    @Override
    public Status status() {
        return walk.status();
    }

    @Override
    public List<Point> path() {
        return points(walk.ahead(), walk.actor().z());
    }

    @Override
    public void cancel() {
        walk.cancel();
    }

    static List<Point> points(List<Place> places, double z) {
        return places.stream().map(place -> Point.of(place.x(), place.y(), z)).toList();
    }
}
