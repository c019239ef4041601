package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.path.graph.Heading;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How one walker gets past other actors. It steers round the nearest that is in its way, on the right if it is all the
 * same. Where there is no room, the younger of two walkers backs off until the older has passed.
 */
final class Manners {
    private static final Heading NONE = new Heading(0, 0);
    private static final int LEFT = 1;
    private static final int RIGHT = -1;

    /** How many of its own reaches it looks ahead. */
    private static final double FORESIGHT = 4;

    /** The gap that it leaves, in its own reaches. */
    private static final double ELBOW_ROOM = 1e-3;

    /** A step is shortened to fit by halving, this many times. */
    private static final int HALVINGS = 8;

    private final Walk walk;

    /** The way it would go with no one about, which is none if it would stand. */
    private Heading wish = NONE;

    private double pace;
    private boolean hindered;
    private @Nullable Walk waitingFor;
    private List<Neighbour> near = List.of();

    /** The life that it is going round, and on which side, so that it does not dither. */
    private long passing;

    private int side;

    private @Nullable Actor givingWayTo;

    Manners(Walk walk) {
        this.walk = walk;
    }

    void copy(Manners old) {
        wish = old.wish;
        passing = old.passing;
        side = old.side;
        givingWayTo = old.givingWayTo;
    }

    boolean isGivingWay() {
        return givingWayTo != null;
    }

    /** Whether another actor is in its way. */
    boolean isHindered() {
        return hindered;
    }

    /** The walk of the actor that is in its way, if that is trying to get on too. */
    @Nullable
    Walk waitingFor() {
        return waitingFor == null || waitingFor.manners.pace == 0 ? null : waitingFor;
    }

    /** The speed that it means to go at, which is 0 while it stands. */
    double pace() {
        return pace;
    }

    /** Where to step in place of the planned one. */
    Place adjust(Crowd crowd, Place here, Place planned, double speed) {
        double step = here.distanceTo(planned);
        pace = step == 0 ? 0 : speed;
        hindered = false;
        waitingFor = null;
        wish = step == 0 ? NONE : new Heading((planned.x() - here.x()) / step, (planned.y() - here.y()) / step);
        if (step == 0 || !crowd.concerns(walk.level())) {
            givingWayTo = null;
            return planned;
        }
        near = crowd.around(walk, here, sight(step));
        Walk older = givingWayTo == null ? null : crowd.walkOf(givingWayTo);
        if (older != null && older.manners.isComingAt(here, step)) {
            hindered = true;
            waitingFor = older;
            return giveWay(crowd, older, here, step);
        }
        givingWayTo = null;
        Place ahead = along(here, wish, Math.min(sight(step), Math.max(step, walk.remaining(here))));
        for (Neighbour other : near) {
            if (other.standsBetween(here, ahead) || other.wouldMeet(here, planned)) {
                hindered = true;
                Walk theirs = crowd.walkOf(other.actor());
                waitingFor = theirs;
                if (theirs != null && walk.patience().isWearing() && !theirs.manners.isGivingWay()) {
                    settle(theirs.manners, here);
                }
                return pass(other, theirs, here, step);
            }
        }
        passing = 0;
        return planned;
    }

    /** Of two that are stuck, the younger gives way, unless both go the same way and it is in front. */
    private void settle(Manners other, Place here) {
        if (other.walk.actor().id() < walk.actor().id()) {
            givingWayTo = other.walk.actor();
        } else if (other.wish.ahead(
                        here.x() - other.walk.actor().x(),
                        here.y() - other.walk.actor().y())
                > 0) {
            other.givingWayTo = walk.actor();
        }
    }

    private double sight(double step) {
        return FORESIGHT * reach() + 2 * step;
    }

    double reach() {
        return walk.level().footprint().reach();
    }

    private Place pass(Neighbour neighbour, @Nullable Walk theirs, Place here, double step) {
        Actor other = neighbour.actor();
        boolean keepsAhead = speedAlong(other, here, along(here, wish, 1)) >= 0.99 * pace;
        // It is no use to go round one that stands on the goal.
        boolean inVain = walk.patience().isOver() || neighbour.covers(walk.end());
        if (!keepsAhead && !inVain && neighbour.standsBetween(here, along(here, wish, sight(step)))) {
            Heading their = theirs == null ? NONE : theirs.manners.wish;
            double alike = wish.x() * their.x() + wish.y() * their.y();
            // Two that meet work the side out from the same figures, and so agree on it.
            boolean meets = theirs != null && their != NONE && alike < 0.5;
            if (meets || passing != other.id()) {
                Heading closing = meets ? new Heading(wish.x() - their.x(), wish.y() - their.y()) : wish;
                side = closing.leftOf(other.x() - here.x(), other.y() - here.y()) < -Route.SAME ? LEFT : RIGHT;
                passing = other.id();
            }
            Place round = fit(here, round(neighbour, here), step);
            if (round.equals(here) && !meets) {
                side = -side;
                round = fit(here, round(neighbour, here), step);
            }
            if (!round.equals(here)) {
                // Two that each tried to get round the front of the other would run side by side for ever.
                boolean races =
                        theirs != null && other.id() < walk.actor().id() && speedAlong(other, here, round) > 0.9 * pace;
                return races ? here : round;
            }
        }
        return fit(here, wish, step);
    }

    /** How fast another goes in the direction from one place to the next, in this walker's time. */
    private double speedAlong(Actor other, Place from, Place to) {
        double along = (other.vx() * (to.x() - from.x()) + other.vy() * (to.y() - from.y())) / from.distanceTo(to);
        return along * other.timeScale() / walk.actor().timeScale();
    }

    /** The heading that just misses another. */
    private Heading round(Neighbour other, Place here) {
        var toward = new Heading(other.actor().x() - here.x(), other.actor().y() - here.y());
        Heading widest = wish;
        double most = Double.NEGATIVE_INFINITY;
        for (Side corner : other.outline()) {
            Heading heading = Heading.passing(
                    corner.from().x() - here.x(),
                    corner.from().y() - here.y(),
                    -side * (corner.radius() + ELBOW_ROOM * reach()));
            double angle = side
                    * StrictMath.atan2(toward.leftOf(heading.x(), heading.y()), toward.ahead(heading.x(), heading.y()));
            if (angle > most) {
                most = angle;
                widest = heading;
            }
        }
        return widest;
    }

    /** Whether it is still near, and on its way toward the place. */
    private boolean isComingAt(Place place, double step) {
        Place here = walk.here();
        return !walk.patience().isOver()
                && here.distanceTo(place) < 2 * sight(step)
                && wish.ahead(place.x() - here.x(), place.y() - here.y()) > 0;
    }

    /** It steps out of the other's lane, or failing that back along it. */
    private Place giveWay(Crowd crowd, Walk older, Place here, double step) {
        Heading lane = older.manners.wish;
        Place there = older.here();
        wish = lane;
        double aside = lane.leftOf(here.x() - there.x(), here.y() - there.y());
        if (Math.abs(aside) > 1.1 * (reach() + older.manners.reach())) {
            return here;
        }
        double out = aside < 0 ? RIGHT : LEFT;
        for (double eighths : new double[] {2, 1, 0, -1, -2}) {
            Place back = along(here, lane.turned(out * eighths * Math.PI / 4), step);
            if (isClear(here, back)) {
                return back;
            }
        }
        // Those behind it must make room in turn.
        Actor first = firstInLine(crowd);
        for (Neighbour other : near) {
            Walk theirs = crowd.walkOf(other.actor());
            if (theirs != null
                    && other.actor() != first
                    && !theirs.manners.isGivingWay()
                    && other.standsBetween(here, along(here, lane, reach()))) {
                theirs.manners.givingWayTo = walk.actor();
            }
        }
        return here;
    }

    /** The walker that it is making room for, maybe by way of others. */
    private Actor firstInLine(Crowd crowd) {
        Walk next = givingWayTo == null ? null : crowd.walkOf(givingWayTo);
        return next == null ? walk.actor() : next.manners.firstInLine(crowd);
    }

    /** As much of a step as is clear. */
    private Place fit(Place here, Heading heading, double step) {
        Place reached = here;
        double length = 0;
        double more = step;
        for (int i = 0; i <= HALVINGS && length < step; i++, more /= 2) {
            Place tried = along(here, heading, length + more);
            if (isClear(here, tried)) {
                reached = tried;
                length += more;
            }
        }
        return reached;
    }

    /** A bump would cost an actor whose response is to stop its whole step, and the other's too. */
    private boolean isClear(Place here, Place to) {
        for (Neighbour other : near) {
            if (other.wouldMeet(here, to)) {
                return false;
            }
        }
        return walk.level().ground().isClear(here, to);
    }

    private static Place along(Place from, Heading heading, double distance) {
        return new Place(from.x() + heading.x() * distance, from.y() + heading.y() * distance);
    }
}
