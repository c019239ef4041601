package dev.tickpool.engine.path;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.path.ground.Place;
import org.jspecify.annotations.Nullable;

/** One end of a path: a point, or an actor and where it was when it was named. */
public record Spot(Place place, @Nullable Actor actor) {
    public static Spot at(double x, double y) {
        return new Spot(new Place(x, y), null);
    }

    public static Spot of(Actor actor) {
        return new Spot(new Place(actor.x(), actor.y()), actor);
    }
}
