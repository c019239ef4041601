package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.path.Spot;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Outlines;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.spec.Shape;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** What a walk is after: a point, or one life of an actor. */
final class Target {
    /** Things this close touch. A wall stops an actor a hair short of itself. */
    static final double TOUCHING = 1e-4;

    private final Place place;
    private final @Nullable Actor actor;
    private final long id;
    private final Footprint walker;

    /** For an actor whose centre is out of reach, the offset from that to where the walker means to touch it. */
    private @Nullable Place rim;

    Target(Spot spot, Actor from, Footprint walker) {
        this.walker = walker;
        place = spot.place();
        actor = spot.actor();
        id = actor == null ? 0 : actor.id();
        if (actor != null && from.isBlockedBy(actor) && actor.blockedBy().isEmpty()) {
            Place start = new Place(from.x(), from.y());
            rim = Outlines.of(actor, walker).stream()
                    .map(side -> side.nearestOnRim(start))
                    .min(Comparator.comparingDouble(start::distanceTo))
                    .map(nearest -> new Place(nearest.x() - place.x(), nearest.y() - place.y()))
                    .orElse(null);
        }
    }

    @Nullable
    Actor actor() {
        return actor;
    }

    boolean isSameAs(Target other) {
        return id == other.id && (id != 0 || place.equals(other.place));
    }

    boolean isLost() {
        return actor != null && !actor.lives(id);
    }

    Place centre() {
        return actor == null ? place : new Place(actor.x(), actor.y());
    }

    /** Where a route should end. */
    Place aim() {
        Place centre = centre();
        return rim == null ? centre : new Place(centre.x() + rim.x(), centre.y() + rim.y());
    }

    /** Whether a route to the rim fell short. If so it aims at the centre from now on, which another side may lead to. */
    boolean missedBy(Place end) {
        boolean missed = rim != null && !isTouchedFrom(end);
        if (missed) {
            rim = null;
        }
        return missed;
    }

    boolean isTouchedFrom(Place here) {
        Shape shape = actor == null ? null : actor.shape();
        if (actor == null || shape == null) {
            return false;
        }
        double distance = here.distanceTo(actor.x(), actor.y());
        if (shape instanceof Shape.Sphere sphere && walker.isDisc()) {
            return distance <= walker.radius() + sphere.radius() + TOUCHING;
        }
        return distance <= walker.reach() + Math.sqrt(2) * shape.reach() + TOUCHING
                && Outlines.of(actor, walker).stream()
                        .anyMatch(side -> side.distanceTo(here.x(), here.y()) <= side.radius() + TOUCHING);
    }
}
