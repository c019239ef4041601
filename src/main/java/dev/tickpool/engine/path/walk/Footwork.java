package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.graph.Heading;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import java.util.List;

/** Where one step can take a walker, among the level and the actors that are near it. */
record Footwork(Level level, Place here, double step, List<Neighbour> near) {
    /** The gap that it leaves, in its own reaches. */
    private static final double ELBOW_ROOM = 1e-3;

    /** A step is shortened to fit by halving, this many times. */
    private static final int HALVINGS = 8;

    Place ahead(Heading heading, double distance) {
        return new Place(here.x() + heading.x() * distance, here.y() + heading.y() * distance);
    }

    /** A bump would cost an actor whose response is to stop its whole step, and the other's too. */
    boolean isClear(Place to) {
        for (Neighbour other : near) {
            if (other.wouldMeet(here, to)) {
                return false;
            }
        }
        return level.ground().isClear(here, to);
    }

    Place asFarAsClear(Heading heading) {
        Place reached = here;
        double length = 0;
        double more = step;
        for (int i = 0; i <= HALVINGS && length < step; i++, more /= 2) {
            Place tried = ahead(heading, length + more);
            if (isClear(tried)) {
                reached = tried;
                length += more;
            }
        }
        return reached;
    }

    /**
     * A step on the heading that just misses another.
     *
     * @param side 1 to go left of it, or -1 to go right
     */
    Place round(Neighbour other, int side) {
        var toward = new Heading(other.actor().x() - here.x(), other.actor().y() - here.y());
        double gap = ELBOW_ROOM * level.footprint().reach();
        Heading widest = toward;
        double most = Double.NEGATIVE_INFINITY;
        for (Side corner : other.outline()) {
            Heading heading = Heading.passing(
                    corner.from().x() - here.x(), corner.from().y() - here.y(), -side * (corner.radius() + gap));
            double angle = side
                    * StrictMath.atan2(toward.leftOf(heading.x(), heading.y()), toward.ahead(heading.x(), heading.y()));
            if (angle > most) {
                most = angle;
                widest = heading;
            }
        }
        return asFarAsClear(widest);
    }
}
