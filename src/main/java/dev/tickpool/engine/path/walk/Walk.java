package dev.tickpool.engine.path.walk;

import dev.tickpool.api.Navigation;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Channels;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.Levels;
import dev.tickpool.engine.path.Spot;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.spec.Shape;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One life's walk to a point, or after another life. */
public final class Walk {

    private final Actor actor;
    private final long id;
    private Target target;
    private final Gait gait;
    private Navigation.Status status = Navigation.Status.WALKING;
    private @Nullable Route route;
    private Patience patience = new Patience();
    private double facing = Double.NaN;

    /** How it gets past other actors. */
    final Manners manners = new Manners(this);

    /** The level for its collider, which is looked up again only when the shape or the channels are other objects. */
    private Level level;

    private @Nullable Shape shape;
    private @Nullable Channels channels;

    Walk(Actor actor, Spot target, Gait gait, Levels levels) {
        this.actor = actor;

        this.gait = gait;
        id = actor.id();

        level = lookUp(levels);
        this.target = new Target(target, actor, level.footprint());
    }

    public Navigation.Status status() {
        return status == Navigation.Status.WALKING && !actor.lives(id) ? Navigation.Status.CANCELLED : status;
    }

    public void cancel() {
        end(Navigation.Status.CANCELLED);
    }

    /** The points that it has yet to pass. There are none until its first move, or once it is over. */
    public List<Place> ahead() {
        return route == null || !isWalking() ? List.of() : route.ahead();
    }

    public Actor actor() {
        return actor;
    }

    boolean isWalking() {
        return status == Navigation.Status.WALKING && actor.lives(id);
    }

    void end(Navigation.Status how) {
        if (isWalking()) {
            status = how;
            Headings.setVelocity(actor, 0, 0, actor.vz());
        }
    }

    /** A script may well ask for the same walk on every tick, which must not cost a search each time. */
    void replace(Walk old) {
        if (old.isWalking()) {
            old.status = Navigation.Status.CANCELLED;
            if (target.isSameAs(old.target)) {
                target = old.target;
                route = old.route;
                patience = old.patience;
                manners.copy(old.manners);
            }
        }
    }

    @Nullable
    Actor quarry() {
        return target.actor();
    }

    boolean hasLostQuarry() {
        return target.isLost();
    }

    Place here() {
        return new Place(actor.x(), actor.y());
    }

    Place aim() {
        return target.aim();
    }

    Gait gait() {
        return gait;
    }

    Patience patience() {
        return patience;
    }

    Level level() {
        return level;
    }

    @SuppressWarnings("ReferenceEquality") // Equal ones only cost a look-up.
    void followCollider(Levels levels) {
        if (shape != actor.shape() || channels != actor.channels()) {
            level = lookUp(levels);
        }
    }

    private Level lookUp(Levels levels) {
        shape = actor.shape();
        channels = actor.channels();
        return levels.of(Footprint.of(shape), actor.blockedBy());
    }

    /** @param again whether it may replace a route that it has */
    boolean needsRoute(boolean again) {
        return route == null || (again && route.isStale(level, here(), aim()) && !isThere());
    }

    void take(Route planned) {
        route = planned;
        if (target.missedBy(planned.end())) {
            planned.abandon();
        }
    }

    /** Where a step of this length leads, if no other actor is in the way. */
    Place advance(Place here, double step, int tickRate) {
        Route current = Objects.requireNonNull(route);
        // Only a target that is a second's walk away or less is worth a look on every tick.
        if (quarry() != null && current.remaining(here) <= step * tickRate) {
            current.track(here, aim());
        }
        return isThere() ? here : current.advance(here, step);
    }

    /** Sets the velocity that takes it from one place to another in so many of its own seconds. */
    void go(Place here, Place to, double seconds) {
        double vx = (to.x() - here.x()) / seconds;
        double vy = (to.y() - here.y()) / seconds;
        // Most steps are like the last, and need no trigonometry.
        boolean turns = actor.angle() != facing || Math.abs(vx - actor.vx()) + Math.abs(vy - actor.vy()) > Route.SAME;
        if (gait.face() && turns) {
            Headings.setVelocity(actor, 0, 0, actor.vz());
            Headings.turnToward(actor, to.x(), to.y(), 180);
            facing = actor.angle();
        }
        Headings.setVelocity(actor, vx, vy, actor.vz());
    }

    Place end() {
        return Objects.requireNonNull(route).end();
    }

    double remaining(Place here) {
        return route == null ? 0 : route.remaining(here);
    }

    /**
     * Takes stock after a move.
     *
     * @return how the walk ends, or that it goes on
     */
    Navigation.Status review(double seconds) {
        if (hasLostQuarry()) {
            return Navigation.Status.LOST;
        }
        if (route == null || seconds == 0) {
            return Navigation.Status.WALKING;
        }
        Place here = here();
        double remaining = route.remaining(here);
        patience.pass(seconds, here, remaining, aim(), manners);
        if (gait.follow()) {
            return Navigation.Status.WALKING;
        }
        if (isThere()) {
            return Navigation.Status.ARRIVED;
        }
        boolean asNearAsItCan = remaining <= Route.SAME && !route.isStale(level, here, aim());
        return asNearAsItCan || patience.isOver() ? Navigation.Status.BLOCKED : Navigation.Status.WALKING;
    }

    /** A target that is near, but on the other side of a wall, is not reached yet. */
    boolean isThere() {
        Place here = here();
        Place centre = target.centre();
        double distance = here.distanceTo(centre);
        double within = gait.within() + Route.SAME;
        double remaining = route == null ? Double.POSITIVE_INFINITY : route.remaining(here);
        if (distance <= within && (remaining <= within || level.ground().isClear(here, centre))) {
            return true;
        }
        return (remaining <= Route.SAME && distance <= within + Target.TOUCHING) || target.isTouchedFrom(here);
    }
}
