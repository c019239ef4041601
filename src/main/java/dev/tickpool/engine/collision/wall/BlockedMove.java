package dev.tickpool.engine.collision.wall;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.collision.contact.Contact;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.collision.shape.Vector;
import dev.tickpool.engine.spec.Blocking;
import dev.tickpool.engine.spec.Blocking.Response;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One actor's move among its blockers, in straight legs. A leg ends where it touches one more, and the next begins with
 * a velocity that leads into none of those that it touches. It leaves the actor its path, its velocity and its contacts.
 * {@link #make} has the steps in order, and a {@link Crowd} takes them for many actors side by side.
 */
final class BlockedMove implements Surroundings {
    /** After this many legs a bouncing actor slides for the rest of the move, and keeps its velocity for the next. */
    private static final int MOST_BOUNCES = 4096;

    private static final int MOST_LEGS = 2 * MOST_BOUNCES;
    /** A turn is followed in jumps, each of which moves a capsule's end by this share of the pair's thickness. */
    private static final double TURN_SHARE = 0.1;

    private static final double SHORTEST_TURN = 1.0 / 1024;
    /** The velocity on a shorter rest of a leg would be lost in rounding, and mislead those that this actor blocks. */
    private static final double SHORTEST_LEG = 1e-11;

    /** In a jam each change of way causes others. After this many against its peers, an actor waits for the next move. */
    private static final int MOST_JOSTLES = 64;

    /** In a room that is too full, an actor heeds only so many of the peers that it is inside. */
    private static final int MOST_OVERLAPS = 16;

    private final WallContext context;
    private final Contacts contacts;
    private final Separation gap;
    private final Hull mover = new Hull();
    private final Deflection deflection;
    private final List<Blocker> near = new ArrayList<>();
    private final BentPath path = new BentPath();

    private @Nullable Actor actor;
    private @Nullable Blockers blockers;
    private @Nullable CrowdGrid crowd;
    private int legs;
    private int jostles;
    private int overlaps;

    /** It has found no free place, and looks again only as the move ends. */
    private boolean stuck;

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
        contacts = context.contacts;
        gap = context.gap;
        deflection = new Deflection(gap, mover, context.tickRate);
    }

    /** The whole move of an actor that is of no crowd. */
    void make(Actor alone, Blockers around) {
        begin(alone, around);
        gather(placeAt(1));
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
        actor = moving;
        blockers = around;
        crowd = null;
        mover.load(moving);
        time = legEnd = legLength = 0;
        legs = jostles = overlaps = 0;
        stuck = false;
        carrier = null;
        position = new Vector(mover.x, mover.y, mover.z);
        wanted = new Vector(moving.vx(), moving.vy(), moving.vz()).times(moving.timeScale());
        velocity = wanted;
        pace = new Vector(mover.dx, mover.dy, mover.dz);
        near.clear();
        path.clear();
    }

    void join(CrowdGrid members) {
        crowd = members;
    }

    /** This actor, as the others of its crowd meet it. */
    Blocker asPeer() {
        return new Blocker(actor(), mover, this);
    }

    Actor actor() {
        return requireNonNull(actor);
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

    @Override
    public List<Blocker> along(Hull hull, Vector from, Vector to) {
        List<Blocker> found = requireNonNull(blockers).along(hull, from, to);
        if (crowd != null) {
            crowd.addAlong(hull, from, to, found);
        }
        return found;
    }

    Clearance clearance() {
        context.fuse.check();
        return new Clearance(gap, mover, this, blocker -> counts(blocker) && !isCrushing(blocker), time);
    }

    /** Takes a free place, or null if there is none. */
    void jumpTo(@Nullable Vector free) {
        stuck = free == null;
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
        if (crowd != null) {
            gather(position);
        }
        if (!measureGaps()) {
            return false;
        }
        jumpTo(Depenetration.freePlace(clearance(), position));
        gather(position);
        measureGaps();
        return true;
    }

    /** The peers that it touches and would run into, or they into it, as all now move. */
    void forEachClosingPeer(Consumer<BlockedMove> action) {
        deflection.surround(position, List.of());
        for (int i = 0; i < near.size(); i++) {
            Blocker blocker = near.get(i);
            if (blocker.peer != null && blocker.touching) {
                blocker.pace = blocker.peer.pace;
                if (deflection.closesOn(blocker, pace.times(context.tickRate))) {
                    action.accept(blocker.peer);
                }
            }
        }
    }

    /** Measures the gap to each blocker nearby, and notes the touches that begin. True if the mover must be put out. */
    private boolean measureGaps() {
        Blocking blocking = actor().type().blocking();
        mover.face(time);
        boolean inside = false;
        for (int i = 0; i < near.size(); i++) {
            Blocker blocker = near.get(i);
            blocker.pose(time);
            blocker.crushing &= time < 1;
            blocker.gap = gap.measure(mover, blocker, position.minus(blocker.position));
            boolean touched = blocker.touching;
            blocker.touching = blocker.gap <= blocker.skin;
            if (blocker.touching) {
                blocker.normal = gap.normal();
                inside |= !blocker.crushing && blocker.holdsAt(blocker.gap) && mustLeave(blocker);
                boolean again =
                        !touched && blocking.response() == Response.BOUNCE && blocker.hull.turn == 0 && mover.turn == 0;
                if (blocker.contact == null || again) {
                    blocker.contact = touch(actor(), blocker);
                }
            }
        }
        return inside;
    }

    /** A peer that has come inside the mover, by turning or because nothing blocks it, does not push it out at once. */
    private boolean mustLeave(Blocker blocker) {
        return blocker.peer == null ? !stuck || time == 1 : !stuck && (time == 0 || mover.turn != 0);
    }

    private Contact touch(Actor actor, Blocker blocker) {
        Contact known = blocker.peer != null ? contacts.sharedBetween(actor, blocker.actor) : null;
        if (known == null && blocker.contact == null) {
            known = contacts.goingOn(actor, blocker.actor, time == 0);
        }
        if (known != null) {
            return known;
        }
        Contact contact = contacts.begin(
                actor,
                blocker.actor,
                time,
                impact(position, blocker.normal),
                impact(blocker.position, blocker.normal.times(-1)));
        contact.comeAfter(blocker.contact);
        if (blocker.peer != null) {
            contacts.share(contact);
        }
        return contact;
    }

    /** Takes a velocity that leads into none of the blockers that it touches. True if it now goes another way. */
    boolean deflect() {
        deflection.surround(position, near);
        Vector going = velocity;
        boolean heldBack = deflection.holdsBack(velocity);
        if (heldBack) {
            velocity = respond(actor().type().blocking());
            going = deflection.slide(velocity);
            mark();
            position = deflection.settled();
            jostles += crowd != null && near.stream().anyMatch(each -> each.peer != null && each.touching) ? 1 : 0;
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
                carrier = moving == null ? carrier : moving;
                yield Vector.ZERO;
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
        if (isWaiting() && crowd == null) {
            legLength = 1 - time;
            legEnd = 1;
            return 1;
        }
        gather(placeAt(1));
        for (int i = 0; crowd != null && i < near.size(); i++) {
            // Peers may have turned since it looked.
            near.get(i).pose(time);
        }
        double until = 1;
        for (int i = 0; i < near.size(); i++) {
            until = Math.min(until, Math.min(near.get(i).until, time + turnTime(near.get(i))));
        }
        double length = until - time;
        double first = length;
        for (int i = 0; i < near.size(); i++) {
            Blocker blocker = near.get(i);
            if (!blocker.touching && !blocker.crushing) {
                double touch = gap.approach(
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

    /** Adds the blockers on the way to a point to those that are near. */
    private void gather(Vector to) {
        long stamp = context.newStamp();
        for (int i = 0; i < near.size(); i++) {
            near.get(i).original.stamp = stamp;
        }
        List<Blocker> found = along(mover, position, to);
        for (int i = 0; i < found.size(); i++) {
            Blocker blocker = found.get(i);
            if (blocker.stamp != stamp && counts(blocker) && !isOneOverlapTooMany(blocker)) {
                blocker = crowd == null ? blocker : blocker.copy();
                blocker.meet();
                blocker.pose(time);
                near.add(blocker);
            }
        }
    }

    private boolean counts(Blocker blocker) {
        return blocker.actor != actor
                && actor().isBlockedBy(blocker.actor)
                && !context.attached.carries(actor(), blocker.actor);
    }

    private boolean isCrushing(Blocker found) {
        for (int i = 0; found.peer == null && i < near.size(); i++) {
            if (near.get(i).original == found) {
                return near.get(i).crushing;
            }
        }
        return false;
    }

    private boolean isOneOverlapTooMany(Blocker blocker) {
        if (!stuck || blocker.peer == null) {
            return false;
        }
        blocker.pose(time);
        return blocker.holdsAt(gap.measure(mover, blocker, position.minus(blocker.position)))
                && ++overlaps > MOST_OVERLAPS;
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
        boolean bounces = actor.type().blocking().response() == Response.BOUNCE;
        for (int i = 0; i < near.size(); i++) {
            Blocker blocker = near.get(i);
            if (blocker.contact != null) {
                // Sliding round a curve parts the two a little in each move.
                if (blocker.heldBack && !bounces && !blocker.touching) {
                    contacts.prolong(blocker.contact);
                }
                blocker.contact.touchesAtEnd = blocker.touching;
            }
            if (blocker.holdsAt(blocker.gap) && blocker.touching) {
                context.squeezed.add(actor.id());
            }
        }
        if (bounces && path.points() > 0) {
            context.bouncesOf(actor).endMove(context.move, velocity);
        }
        if (path.points() > 0) {
            actor.type().bodies().paths().begin(actor.row()).copy(path);
        }
        // A frozen actor can be pushed about, and still has its own velocity when it thaws.
        double scale = actor.timeScale();
        if (path.points() > 0 && (scale == 1 || (scale > 0 && !velocity.equals(wanted)))) {
            // Adding 0 turns -0 into 0.
            actor.type()
                    .bodies()
                    .setVelocity(
                            actor.row(),
                            velocity.x() / scale + 0.0,
                            velocity.y() / scale + 0.0,
                            velocity.z() / scale + 0.0);
        }
    }

    private static Impact impact(Vector at, Vector normal) {
        return new Impact(at.x(), at.y(), at.z(), normal.x() + 0.0, normal.y() + 0.0, normal.z() + 0.0);
    }
}
