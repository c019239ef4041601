package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.path.graph.Heading;
import dev.tickpool.engine.path.ground.Place;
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

    /** It does not queue behind one that goes at this share of its own speed, or less. */
    private static final double CRAWL = 0.1;

    private final Walk walk;

    /** The way it would go with no one about, which is none if it would stand. */
    private Heading wish = NONE;

    private double pace;
    private boolean hindered;
    private @Nullable Walk waitingFor;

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
        return waitingFor == null || waitingFor.manners.realPace() <= CRAWL * realPace() ? null : waitingFor;
    }

    private double realPace() {
        return pace * walk.actor().timeScale();
    }

    /** The speed that it means to go at, which is 0 while it stands. */
    double pace() {
        return pace;
    }

    /** So that no one waits for it to pass. */
    void standStill() {
        wish = NONE;
        pace = 0;
        hindered = false;
        waitingFor = null;
        givingWayTo = null;
    }

    /** Where to step in place of the planned one. */
    Place adjust(Crowd crowd, Place here, Place planned, double speed) {
        double step = here.distanceTo(planned);
        if (step == 0) {
            standStill();
            return planned;
        }
        pace = speed;
        hindered = false;
        waitingFor = null;
        wish = new Heading((planned.x() - here.x()) / step, (planned.y() - here.y()) / step);
        if (!crowd.concerns(walk.level())) {
            givingWayTo = null;
            return planned;
        }
        var feet = new Footwork(walk.level(), here, step, crowd.around(walk, here, sight(step)));
        Walk older = givingWayTo == null ? null : crowd.walkOf(givingWayTo);
        if (older != null && older.manners.isComingAt(here, step)) {
            hindered = true;
            waitingFor = older;
            return giveWay(crowd, older, feet);
        }
        givingWayTo = null;
        Place ahead = feet.ahead(wish, Math.min(sight(step), Math.max(step, walk.remaining(here))));
        for (Neighbour other : feet.near()) {
            if (other.standsBetween(here, ahead) || other.wouldMeet(here, planned)) {
                hindered = true;
                Walk theirs = crowd.walkOf(other.actor());
                waitingFor = theirs;
                if (theirs != null && walk.patience().isWearing() && !theirs.manners.isGivingWay()) {
                    settle(theirs.manners, here);
                }
                return pass(other, theirs, feet);
            }
        }
        passing = 0;
        return planned;
    }

    /** Of two that are stuck, the younger gives way, unless both go the same way and it is in front. */
    private void settle(Manners other, Place here) {
        Actor them = other.walk.actor();
        if (them.id() < walk.actor().id()) {
            givingWayTo = them;
        } else if (other.wish.ahead(here.x() - them.x(), here.y() - them.y()) > 0) {
            other.givingWayTo = walk.actor();
        }
    }

    private double sight(double step) {
        return FORESIGHT * reach() + 2 * step;
    }

    double reach() {
        return walk.level().footprint().reach();
    }

    private Place pass(Neighbour neighbour, @Nullable Walk theirs, Footwork feet) {
        Place here = feet.here();
        Actor other = neighbour.actor();
        boolean keepsAhead = speedAlong(other, here, feet.ahead(wish, 1)) >= 0.99 * pace;
        // It is no use to go round one that stands on the goal.
        boolean inVain = walk.patience().isOver() || neighbour.covers(walk.end());
        if (!keepsAhead && !inVain && neighbour.standsBetween(here, feet.ahead(wish, sight(feet.step())))) {
            Heading their = theirs == null ? NONE : theirs.manners.wish;
            double alike = wish.ahead(their.x(), their.y());
            // Two that meet work the side out from the same figures, and so agree on it.
            boolean meets = theirs != null && their != NONE && alike < 0.5;
            if (meets || passing != other.id()) {
                Heading closing = meets ? new Heading(wish.x() - their.x(), wish.y() - their.y()) : wish;
                side = closing.leftOf(other.x() - here.x(), other.y() - here.y()) < -Route.SAME ? LEFT : RIGHT;
                passing = other.id();
            }
            Place round = feet.round(neighbour, side);
            if (round.equals(here) && !meets) {
                side = -side;
                round = feet.round(neighbour, side);
            }
            if (!round.equals(here)) {
                // Two that each tried to get round the front of the other would run side by side for ever.
                boolean races =
                        theirs != null && other.id() < walk.actor().id() && speedAlong(other, here, round) > 0.9 * pace;
                return races ? here : round;
            }
        }
        return feet.asFarAsClear(wish);
    }

    /** How fast another goes in the direction from one place to the next, in this walker's time. */
    private double speedAlong(Actor other, Place from, Place to) {
        double along = (other.vx() * (to.x() - from.x()) + other.vy() * (to.y() - from.y())) / from.distanceTo(to);
        return along * other.timeScale() / walk.actor().timeScale();
    }

    /** Whether it is still near, and on its way toward the place. */
    private boolean isComingAt(Place place, double step) {
        Place here = walk.here();
        return !walk.patience().isOver()
                && here.distanceTo(place) < 2 * sight(step)
                && wish.ahead(place.x() - here.x(), place.y() - here.y()) > 0;
    }

    /** It steps out of the other's lane, or failing that back along it. */
    private Place giveWay(Crowd crowd, Walk older, Footwork feet) {
        Place here = feet.here();
        Heading lane = older.manners.wish;
        Place there = older.here();
        Heading back = wish.reversed();
        wish = lane;
        double aside = lane.leftOf(here.x() - there.x(), here.y() - there.y());
        if (Math.abs(aside) > 1.1 * (reach() + older.manners.reach()) && older.manners.waitingFor != walk) {
            return here;
        }
        double out = (aside < 0 ? RIGHT : LEFT) * Math.PI / 4;
        // In a passage that just fits it, only the way that it came is open.
        for (Heading heading :
                List.of(lane.turned(2 * out), lane.turned(out), lane, back, lane.turned(-out), lane.turned(-2 * out))) {
            Place place = feet.ahead(heading, feet.step());
            if (feet.isClear(place)) {
                return place;
            }
        }
        // Those behind it must make room in turn.
        Actor first = firstInLine(crowd);
        for (Neighbour other : feet.near()) {
            Walk theirs = crowd.walkOf(other.actor());
            if (theirs != null
                    && other.actor() != first
                    && !theirs.manners.isGivingWay()
                    && other.standsBetween(here, feet.ahead(lane, reach()))) {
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
}
