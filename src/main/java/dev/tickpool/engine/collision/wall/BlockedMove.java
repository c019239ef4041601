package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.collision.shape.Vector;
import dev.tickpool.engine.spec.Blocking;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One actor's move among its blockers, in straight legs. A leg ends where it touches one more, and the next begins with
 * a velocity that leads into none of those that it touches. It leaves the actor its path, its velocity and its contacts.
 * {@link #make} has the steps in order, and a {@link Crowd} takes them for many actors side by side.
 */
final class BlockedMove {
    /** After this many legs a bouncing actor slides for the rest of the move, and keeps its velocity for the next. */
    private static final int MOST_BOUNCES = 4096;

    private static final int MOST_LEGS = 2 * MOST_BOUNCES;
    /** A turn is followed in jumps, each of which moves a shape's far end by this share of the pair's thickness. */
    private static final double TURN_SHARE = 0.1;

    private static final double SHORTEST_TURN = 1.0 / 1024;
    /** The velocity on a shorter rest of a leg would be lost in rounding, and mislead those that this actor blocks. */
    private static final double SHORTEST_LEG = 1e-11;

    /** In a jam each change of way causes others. After this many against its peers, an actor waits for the next move. */
    private static final int MOST_JOSTLES = 64;

    private final WallContext context;
    private final Hull mover = new Hull();
    private final Deflection deflection;
    private final NearBlockers near;
    private final BentPath path = new BentPath();

    private int legs;
    private int jostles;

    /** The blocker that a {@code stop} actor has come to rest on. */
    private @Nullable Blocker carrier;

    private Vector wanted = Vector.ZERO;

    // The leg that has been planned: when it ends, and how much of a whole move it is.
    private double legEnd;
    private double legLength;

    private double time;
    private Vector position = Vector.ZERO;
    /**
     * The velocity that the actor keeps after the move. Its real motion differs only while a blocker carries it or
     * leaves it no room to bounce.
     */
    private Vector velocity = Vector.ZERO;

    private Vector pace = Vector.ZERO;

    BlockedMove(WallContext context) {
        this.context = context;
        near = new NearBlockers(context, mover);
        deflection = new Deflection(context.gap, mover, context.tickRate);
    }

    /** The whole move of an actor that is of no crowd. */
    void make(Actor alone, Blockers around) {
        begin(alone, around);
        near.gather(time, position, placeAt(1));
        while (true) {
            lookAround();
            deflect();
            if (time == 1) {
                break;
            }
            goTo(planLeg());
        }
        finish();
    }

    void begin(Actor moving, Blockers around) {
        near.begin(moving, around);
        mover.load(moving);
        time = legEnd = legLength = 0;
        legs = jostles = 0;
        carrier = null;
        position = new Vector(mover.x, mover.y, mover.z);
        wanted = new Vector(moving.vx(), moving.vy(), moving.vz()).times(moving.timeScale());
        velocity = wanted;
        pace = new Vector(mover.dx, mover.dy, mover.dz);

        path.clear();
    }

    void join(CrowdGrid members) {
        near.crowd = members;
    }

    /** This actor, as the others of its crowd meet it. */
    Blocker asPeer() {
        return new Blocker(actor(), mover, this);
    }

    Actor actor() {
        return near.actor();
    }

    Hull hull() {
        return mover;
    }

    Vector position() {
        return position;
    }

    Vector pace() {
        return pace;
    }

    /** If it goes on as it does now. */
    Vector placeAt(double later) {
        return position.plus(later - time, pace);
    }

    Clearance clearance() {
        return near.clearance(time);
    }

    /** Takes a free place, or null if there is none. */
    void jumpTo(@Nullable Vector free) {
        near.stuck = free == null;
        Vector place = free == null ? Depenetration.leastSqueezed(clearance(), position) : free;
        if (free != null || !place.equals(position)) {
            mark();
            position = place;
            mark();
        }
    }

    /** Notes what it touches now, and gets out of what it is inside. True if it had to. */
    boolean lookAround() {
        context.fuse.check();
        if (near.crowd != null) {
            near.gather(time, position, position);
        }
        if (!near.measure(time, position)) {
            return false;
        }
        jumpTo(Depenetration.freePlace(clearance(), position));
        near.gather(time, position, position);
        near.measure(time, position);
        return true;
    }

    /** The peers that it touches and would run into, or they into it, as all now move. */
    void forEachClosingPeer(Consumer<BlockedMove> action) {
        deflection.surround(position, List.of());
        for (int i = 0; i < near.all.size(); i++) {
            Blocker blocker = near.all.get(i);
            if (blocker.peer != null && blocker.touching) {
                blocker.pace = blocker.peer.pace;
                if (deflection.closesOn(blocker, pace.times(context.tickRate))) {
                    action.accept(blocker.peer);
                }
            }
        }
    }

    /** Takes a velocity that leads into none of the blockers that it touches. True if it now goes another way. */
    boolean deflect() {
        deflection.surround(position, near.all);
        Vector going = velocity;
        boolean heldBack = deflection.holdsBack(velocity);
        if (heldBack) {
            velocity = respond(actor().type().blocking());
            going = deflection.slide(velocity);
            mark();
            position = deflection.settled();
            jostles += near.touchesAPeer() ? 1 : 0;
        }
        if (carrier != null && carrier.touching && !carrier.crushing) {
            going = deflection.slide(deflection.surfaceOf(carrier));
        }
        legs++;
        if (isWaiting()) {
            going = Vector.ZERO;
        } else if (!heldBack && path.points() == 0) {
            return false;
        }
        mark();
        Vector before = pace;
        int tickRate = context.tickRate;
        pace = new Vector(going.x() / tickRate, going.y() / tickRate, going.z() / tickRate);
        return pace.minus(before).length() > 0;
    }

    private Vector respond(Blocking blocking) {
        return switch (blocking.response()) {
            case STOP -> {
                Blocker moving = deflection.carrierOf(velocity);
                if (moving == null) {
                    yield Vector.ZERO;
                }
                carrier = moving;
                // At 0 a rider would be left behind by a lift that goes down, and hop after it.
                yield moving.normal.times(
                        Math.min(0, deflection.surfaceOf(moving).dot(moving.normal)));
            }
            case SLIDE -> deflection.slideOn(velocity, wanted);
            case BOUNCE -> {
                if (legs >= MOST_BOUNCES) {
                    yield velocity;
                }
                Bounces bounces = context.bouncesOf(actor());
                deflection.land(velocity, wanted, blocking.bounciness(), bounces, context.move);
                yield deflection.bounce(velocity, bounces);
            }
        };
    }

    private boolean isWaiting() {
        return legs > MOST_LEGS || jostles > MOST_JOSTLES;
    }

    /** Gives the time at which it must next look around: that of a touch, of a blocker's bend, or 1. */
    double planLeg() {
        // In a crowd, whoever has last changed its way looks ahead for both of a pair, even if it has only stopped.
        if (isWaiting() && near.crowd == null) {
            legLength = 1 - time;
            legEnd = 1;
            return 1;
        }
        near.gather(time, position, placeAt(1));
        for (int i = 0; near.crowd != null && i < near.all.size(); i++) {
            // Peers may have turned since it looked.
            near.all.get(i).pose(time);
        }
        double until = 1;
        for (int i = 0; i < near.all.size(); i++) {
            until = Math.min(until, Math.min(near.all.get(i).until, time + turnTime(near.all.get(i))));
        }
        double length = until - time;
        double first = length;
        for (int i = 0; i < near.all.size(); i++) {
            Blocker blocker = near.all.get(i);
            if (!blocker.touching && !blocker.crushing) {
                double touch = context.gap.approach(
                        mover, blocker, position.minus(blocker.position), pace.minus(blocker.pace), length);
                first = touch == SweptPair.MISS ? first : Math.min(first, touch);
            }
        }
        legLength = first;
        legEnd = length - first < SHORTEST_LEG ? until : time + first;
        return legEnd;
    }

    /** To the end of the planned leg, or to a time before it. */
    void goTo(double later) {
        position = later == legEnd ? position.plus(legLength, pace) : placeAt(later);
        time = legEnd = later;
        legLength = 0;
    }

    private double turnTime(Blocker blocker) {
        if (mover.turn == 0 && blocker.hull.turn == 0) {
            return 1;
        }
        double thickness = mover.thickness() + blocker.hull.thickness();
        return Math.max(SHORTEST_TURN, TURN_SHARE * thickness / (mover.arc() + blocker.hull.arc()));
    }

    /** Adds the present place to the path, which an actor that nothing has deflected does not have. */
    private void mark() {
        if (path.points() == 0 && time > 0) {
            path.add(0, mover.x, mover.y, mover.z);
        }
        path.add(time, position.x(), position.y(), position.z());
    }

    /** Leaves the actor what the move has come to. */
    void finish() {
        Actor actor = actor();
        near.finish();
        if (near.bounces() && path.points() > 0) {
            context.bouncesOf(actor).endMove(context.move, velocity);
        }
        if (path.points() > 0) {
            actor.type().bodies().paths().begin(actor.row()).copy(path);
        }
        // A frozen actor can be pushed about, and still has its own velocity when it thaws.
        double scale = actor.timeScale();
        if (path.points() > 0 && (scale == 1 || (scale > 0 && !velocity.equals(wanted)))) {
            Vector own = scale == 1 ? velocity : inOwnTime(scale);
            // Adding 0 turns -0 into 0.
            actor.type().bodies().setVelocity(actor.row(), own.x() + 0.0, own.y() + 0.0, own.z() + 0.0);
        }
    }

    /** A push at 60 must not give an actor at a hundredth of its pace a speed of 6,000, which it would keep afterwards. */
    private Vector inOwnTime(double scale) {
        double speed = velocity.length();
        double most = Math.max(speed, wanted.length() / scale);
        return velocity.times(speed / scale <= most ? 1 / scale : most / speed);
    }
}
