package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.collision.contact.Contact;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.collision.shape.Vector;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.spec.Blocking;
import dev.tickpool.engine.spec.Blocking.Response;
import java.util.ArrayList;
import java.util.List;

/**
 * One actor's move among its blockers, in straight legs. A leg ends where it touches one more, and the next begins with
 * a velocity that leads into none of those that it touches. It leaves the actor its path, its velocity and its contacts.
 */
final class BlockedMove {
    /** After this many legs a bouncing actor slides for the rest of the move, and keeps its velocity for the next. */
    private static final int MOST_BOUNCES = 4096;

    private static final int MOST_LEGS = 2 * MOST_BOUNCES;
    /** A turn is followed in jumps, each of which moves a capsule's end by this share of the pair's thickness. */
    private static final double TURN_SHARE = 0.1;

    private static final double SHORTEST_TURN = 1.0 / 1024;
    /** The velocity on a shorter rest of a leg would be lost in rounding, and mislead those that this actor blocks. */
    private static final double SHORTEST_LEG = 1e-11;

    private final Contacts contacts;
    private final Blockers blockers;
    private final AttachedActors attached;
    private final Fuse fuse;
    private final int tickRate;
    private final Separation gap = new Separation();
    private final Hull mover = new Hull();
    private final Deflection deflection;
    private final List<Blocker> near = new ArrayList<>();
    private final BentPath path = new BentPath();
    private long number;
    private double time;
    private Vector position = Vector.ZERO;
    /**
     * The velocity that the actor keeps after the move. Its real motion differs only while a blocker carries it or
     * leaves it no room to bounce.
     */
    private Vector velocity = Vector.ZERO;

    private Vector pace = Vector.ZERO;

    BlockedMove(Contacts contacts, Blockers blockers, AttachedActors attached, Fuse fuse, int tickRate) {
        this.contacts = contacts;
        this.blockers = blockers;
        this.attached = attached;
        this.fuse = fuse;
        this.tickRate = tickRate;
        deflection = new Deflection(gap, mover, tickRate);
    }

    void make(Actor actor) {
        Blocking blocking = actor.type().blocking();
        var wanted = new Vector(actor.vx(), actor.vy(), actor.vz());
        begin(actor, wanted);
        for (int leg = 0; ; leg++) {
            fuse.check();
            if (measureGaps(actor, blocking)) {
                putOut(actor, blocking);
            }
            deflect(blocking, wanted, leg);
            if (time == 1) {
                break;
            }
            if (leg < MOST_LEGS) {
                advance(actor);
            } else {
                mark();
                time = 1;
            }
        }
        finish(actor, blocking);
    }

    private void begin(Actor actor, Vector wanted) {
        number++;
        mover.load(actor);
        time = 0;
        position = new Vector(mover.x, mover.y, mover.z);
        velocity = wanted;
        pace = new Vector(mover.dx, mover.dy, mover.dz);
        near.clear();
        path.clear();
        gather(actor, position.plus(1, pace));
    }

    /** Measures the gap to each blocker nearby, and notes the touches that begin. True if the mover is inside a blocker. */
    private boolean measureGaps(Actor actor, Blocking blocking) {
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
                inside |= !blocker.crushing && Depenetration.isInside(blocker.gap, blocker);
                boolean again =
                        !touched && blocking.response() == Response.BOUNCE && blocker.hull.turn == 0 && mover.turn == 0;
                if (blocker.contact == null || again) {
                    blocker.contact = touch(actor, blocker);
                }
            }
        }
        return inside;
    }

    private Contact touch(Actor actor, Blocker blocker) {
        Contact known = blocker.peer ? contacts.sharedBetween(actor, blocker.actor) : null;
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
        if (blocker.peer) {
            contacts.share(contact);
        }
        return contact;
    }

    private void putOut(Actor actor, Blocking blocking) {
        mark();
        position = new Depenetration(gap, mover, blockers, blocker -> counts(actor, blocker), time, position).find();
        mark();
        gather(actor, position);
        measureGaps(actor, blocking);
    }

    private void deflect(Blocking blocking, Vector wanted, int leg) {
        deflection.surround(position, near);
        Vector going = velocity;
        if (deflection.holdsBack(velocity)) {
            velocity = switch (blocking.response()) {
                case STOP -> Vector.ZERO;
                case SLIDE -> deflection.slideOn(velocity, wanted);
                case BOUNCE -> leg < MOST_BOUNCES ? deflection.bounce(velocity, blocking.bounciness()) : velocity;
            };
            going = deflection.slide(velocity);
            mark();
            position = deflection.settled();
        } else if (path.points() == 0) {
            return;
        }
        mark();
        pace = new Vector(going.x() / tickRate, going.y() / tickRate, going.z() / tickRate);
    }

    private void advance(Actor actor) {
        gather(actor, position.plus(1 - time, pace));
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
        position = position.plus(first, pace);
        time = length - first < SHORTEST_LEG ? until : time + first;
    }

    private double turnTime(Blocker blocker) {
        if (mover.turn == 0 && blocker.hull.turn == 0) {
            return 1;
        }
        double thickness = mover.thickness() + blocker.hull.thickness();
        return Math.max(SHORTEST_TURN, TURN_SHARE * thickness / (mover.arc() + blocker.hull.arc()));
    }

    /** Adds the blockers on the way to a point to those that are near. */
    private void gather(Actor actor, Vector to) {
        List<Blocker> found = blockers.along(mover, position, to);
        for (int i = 0; i < found.size(); i++) {
            Blocker blocker = found.get(i);
            if (blocker.moveNumber != number && counts(actor, blocker)) {
                blocker.meet(number);
                blocker.pose(time);
                near.add(blocker);
            }
        }
    }

    private boolean counts(Actor actor, Blocker blocker) {
        return blocker.actor != actor
                && actor.isBlockedBy(blocker.actor)
                && !(blocker.moveNumber == number && blocker.crushing)
                && !attached.carries(actor, blocker.actor);
    }

    /** Adds the present place to the path, which an actor that nothing has deflected does not have. */
    private void mark() {
        if (path.points() == 0 && time > 0) {
            path.add(0, mover.x, mover.y, mover.z);
        }
        path.add(time, position.x(), position.y(), position.z());
    }

    private void finish(Actor actor, Blocking blocking) {
        for (int i = 0; i < near.size(); i++) {
            Blocker blocker = near.get(i);
            if (blocker.contact != null) {
                // Sliding round a curve parts the two a little in each move, as does a peer that moves later.
                if (blocker.heldBack && blocking.response() != Response.BOUNCE && (blocker.peer || !blocker.touching)) {
                    contacts.prolong(blocker.contact);
                }
                blocker.contact.touchesAtEnd = blocker.touching;
            }
        }
        if (path.points() > 0) {
            actor.type().bodies().paths().begin(actor.row()).copy(path);
            // Adding 0 turns -0 into 0.
            actor.type().bodies().setVelocity(actor.row(), velocity.x() + 0.0, velocity.y() + 0.0, velocity.z() + 0.0);
        }
    }

    private static Impact impact(Vector at, Vector normal) {
        return new Impact(at.x(), at.y(), at.z(), normal.x() + 0.0, normal.y() + 0.0, normal.z() + 0.0);
    }
}
