package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.collision.contact.Contact;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** An actor that is in a mover's way: where it is at one time of the move, and what the two have met with so far. */
final class Blocker {
    static final Comparator<Blocker> BY_ID = Comparator.comparingLong(blocker -> blocker.actor.id());

    final Actor actor;
    final Hull hull;
    /** Whether the mover blocks it in turn, so that the two move one after the other. */
    final boolean peer;
    /** A gap of no more than this is a touch. It covers the rounding of the blocker's coordinates. */
    final double skin;

    Vector position;
    /** How far a whole move would go at its present velocity. */
    Vector pace;
    /** When that velocity next changes. */
    double until = 1;

    // What follows belongs to the mover whose blocked move has this number.
    long moveNumber;
    double gap;
    Vector normal = Vector.ZERO;
    boolean touching;
    boolean heldBack;
    /** It leaves the mover no room, and is passed over until the move ends. */
    boolean crushing;

    @Nullable
    Contact contact;

    Blocker(Actor actor, Hull hull, boolean peer) {
        this.actor = actor;
        this.hull = hull;
        this.peer = peer;
        position = new Vector(hull.x, hull.y, hull.z);
        pace = new Vector(hull.dx, hull.dy, hull.dz);
        skin = 1e-9 + 1e-14 * (position.length() + pace.length() + hull.extent());
    }

    void meet(long newMove) {
        moveNumber = newMove;
        touching = heldBack = crushing = false;
        contact = null;
    }

    boolean moves() {
        return hull.path != null || hull.dx != 0 || hull.dy != 0 || hull.dz != 0 || hull.turn != 0;
    }

    void pose(double time) {
        if (!moves()) {
            return;
        }
        hull.face(time);
        BentPath path = hull.path;
        if (path == null) {
            position = new Vector(hull.x, hull.y, hull.z).plus(time, pace);
            return;
        }
        int leg = path.legAt(time);
        position = time == 1
                ? new Vector(path.end(0), path.end(1), path.end(2))
                : new Vector(path.at(leg, time, 0), path.at(leg, time, 1), path.at(leg, time, 2));
        pace = new Vector(path.pace(leg, 0), path.pace(leg, 1), path.pace(leg, 2));
        until = path.time(leg + 1);
    }

    /** How far its surface near a point would go in a whole move, its turning included. */
    Vector paceAt(Vector point) {
        return hull.turn == 0
                ? pace
                : pace.plus(
                        Math.toRadians(hull.turn), new Vector(position.y() - point.y(), point.x() - position.x(), 0));
    }
}
