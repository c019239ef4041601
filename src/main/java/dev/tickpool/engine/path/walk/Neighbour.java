package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Outlines;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An actor near a walker, as an obstacle for one step. */
final class Neighbour {
    private final Actor actor;

    private final Footprint walker;
    private final double stepX;
    private final double stepY;

    /** The walker is clear of it if their centres are further apart than this. */
    private final double reach;

    private @Nullable List<Side> outline;

    Neighbour(Actor actor, Footprint walker, double dt) {
        this.actor = actor;
        this.walker = walker;

        stepX = actor.vx() * actor.timeScale() * dt;
        stepY = actor.vy() * actor.timeScale() * dt;
        reach = walker.reach() + Footprint.of(actor.shape()).reach();
    }

    Actor actor() {
        return actor;
    }

    List<Side> outline() {
        if (outline == null) {
            outline = Outlines.of(actor, walker);
        }
        return outline;
    }

    /** One that already overlaps the walker is in the way only of a step toward it. */
    boolean standsBetween(Place from, Place to) {
        double ahead = (to.x() - from.x()) * (actor.x() - from.x()) + (to.y() - from.y()) * (actor.y() - from.y());
        double distance = from.distanceTo(actor.x(), actor.y());
        if (distance > reach + from.distanceTo(to)) {
            return false;
        }
        for (Side side : outline()) {
            if (side.blocks(from.x(), from.y(), to.x(), to.y())
                    && (ahead > 0 || side.distanceTo(from.x(), from.y()) >= side.limit())) {
                return true;
            }
        }
        return false;
    }

    /** Whether the walker may overlap it at a place. */
    boolean covers(Place place) {
        return place.distanceTo(actor.x(), actor.y()) < reach;
    }

    /** Whether a step would touch it, be it that it keeps its velocity or that it stops. */
    boolean wouldMeet(Place from, Place to) {
        return standsBetween(from, to) || standsBetween(from, new Place(to.x() - stepX, to.y() - stepY));
    }
}
