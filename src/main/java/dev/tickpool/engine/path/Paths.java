package dev.tickpool.engine.path;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.path.graph.Search;
import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.NearestPlace;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers {@code world.findPath}. */
public final class Paths {
    /** An end that is no deeper in an obstacle than this merely touches it. */
    private static final double TOUCHING = 1e-5;

    private record Ends(@Nullable Actor from, @Nullable Actor to) implements Level.LeftOut {
        @Override
        public boolean anyOf(ActorType type) {
            return (from != null && from.type() == type) || (to != null && to.type() == type);
        }

        @Override
        public boolean includes(Actor actor) {
            return actor == from || actor == to;
        }
    }

    private final Levels levels;

    public Paths(Types types) {
        levels = new Levels(types);
    }

    /**
     * The points of a shortest way, with both ends, or null if there is none. An actor at either end is no obstacle.
     *
     * @param radius null for the collider of the actor that it starts at, or else 0
     * @param blockedBy null for that collider's
     */
    public @Nullable List<Place> find(Spot from, Spot to, @Nullable Double radius, @Nullable List<String> blockedBy) {
        Level level = levels.of(footprint(from.actor(), radius), channels(from.actor(), blockedBy));
        level.update(new Ends(from.actor(), to.actor()));
        Place start = standing(level, from.place());
        Place end = standing(level, to.place());
        if (start == null || end == null) {
            return null;
        }
        List<Place> found = new Search(level.graph(), end, Area.around(start.x(), start.y(), 0)).pathFrom(start);
        if (found == null) {
            return null;
        }
        var path = new ArrayList<>(found);
        path.set(0, from.place());
        path.set(path.size() - 1, to.place());
        return path;
    }

    private static @Nullable Place standing(Level level, Place place) {
        return NearestPlace.find(level.ground(), place, place, TOUCHING, List.of(Area.EVERYWHERE), _ -> true);
    }

    private static Footprint footprint(@Nullable Actor walker, @Nullable Double radius) {
        if (radius == null) {
            return Footprint.of(walker == null ? null : walker.shape());
        }
        if (!(radius >= 0) || radius.isInfinite()) {
            throw Refusal.invalid(
                    "findPath's radius must be a finite number, 0 or more, but is " + Words.number(radius));
        }
        return Footprint.disc(radius);
    }

    private static List<String> channels(@Nullable Actor walker, @Nullable List<String> blockedBy) {
        if (blockedBy != null) {
            return blockedBy;
        }
        if (walker == null || walker.shape() == null) {
            throw Refusal.invalid("findPath needs blockedBy, such as { blockedBy: [\"wall\"] }, unless it starts at an"
                    + " actor with a collider");
        }
        return walker.blockedBy();
    }
}
