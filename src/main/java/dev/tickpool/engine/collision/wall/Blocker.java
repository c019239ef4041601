package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.collision.contact.Contact;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import dev.tickpool.engine.spec.Shape;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** An actor that is in a mover's way: where it is at one time of the move, and what the two have met with so far. */
final class Blocker {
    static final Comparator<Blocker> BY_ID = Comparator.comparingLong(blocker -> blocker.actor.id());

    final Actor actor;
    final Hull hull;
    /** Its own move, if it and the mover are of one {@link Crowd}. */
    final @Nullable BlockedMove peer;

    /** Whether it rests and nothing blocks it. No actor is ever put through such a one. */
    final boolean fixed;

    /** What a search finds. In a crowd each mover has a copy of its own, since their moves are made side by side. */
    final Blocker original;

    /** A gap of no more than this is a touch. It covers the rounding of the blocker's coordinates. */
    final double skin;

    /** Which convex piece of the actor this is, and which of the mover's it stands against. See {@link Pieces}. */
    final int piece;

    final int moversPiece;

    /** Whether other blockers may stand for the same actor. */
    final boolean isPart;

    private @Nullable Int2ObjectOpenHashMap<Blocker> parts;
    private Area @Nullable [] pieceAreas;

    Vector position;
    /** How far a whole move would go at its present velocity. */
    Vector pace;
    /** When that velocity next changes. */
    double until = 1;

    /** Tells the mover that is gathering its blockers that it has this one already. */
    long stamp;

    // What follows belongs to the mover that has it among its blockers.
    double gap;
    Vector normal = Vector.ZERO;
    boolean touching;
    boolean heldBack;
    /** It leaves the mover no room, and is passed over until the move ends. */
    boolean crushing;

    /** The first of the mover's blockers that stand for this actor. It keeps the next three fields for them all. */
    Blocker lead = this;

    @Nullable
    Contact contact;

    /** The one that the mover touches most closely, if any. */
    @Nullable
    Blocker closest;

    /** Whether the mover touches one that it also touched when it last looked. */
    boolean stillTouching;

    /** The share of the mover's speed that a bounce off it gives back now. */
    double bounciness;

    Blocker(Actor actor, Hull hull, @Nullable BlockedMove peer) {
        this(actor, hull, peer, null, false, 0, 0);
    }

    private Blocker(
            Actor actor,
            Hull hull,
            @Nullable BlockedMove peer,
            @Nullable Blocker original,
            boolean isPart,
            int piece,
            int moversPiece) {
        this.isPart = isPart;
        this.piece = piece;
        this.moversPiece = moversPiece;
        this.actor = actor;
        this.hull = hull;
        this.peer = peer;
        this.original = original == null ? this : original;
        position = new Vector(hull.x, hull.y, hull.z);
        pace = new Vector(hull.dx, hull.dy, hull.dz);
        skin = original != null ? original.skin : 1e-9 + 1e-14 * (position.length() + pace.length() + hull.extent());
        fixed = peer == null && !moves() && actor.blockedBy().isEmpty();
    }

    Blocker copy() {
        return new Blocker(actor, hull, peer, this, isPart, piece, moversPiece);
    }

    /** The same one each time that it is asked for. */
    Blocker part(int ownPiece, int ofMover) {
        if (parts == null) {
            parts = new Int2ObjectOpenHashMap<>();
        }
        return parts.computeIfAbsent(
                ownPiece * Shape.Polygon.MOST_POINTS + ofMover,
                (int _) -> new Blocker(actor, hull, peer, null, true, ownPiece, ofMover));
    }

    /** What each of its pieces covers in the rest of the move. Only a peer's way changes once the move has begun. */
    Area[] pieceAreas() {
        if (pieceAreas == null || peer != null) {
            Area way = peer != null
                    ? Area.between(peer.position(), peer.placeAt(1))
                    : new Area(hull.furthestX(-1), hull.furthestX(1), hull.furthestY(-1), hull.furthestY(1));
            pieceAreas = way.aroundPieces(hull);
        }
        return pieceAreas;
    }

    /** Forgets the last mover. */
    void meet() {
        touching = heldBack = crushing = false;
        contact = null;
        closest = null;
        lead = this;
    }

    /**
     * Whether a mover with this gap is inside, and not just touching. Peers may have grazed into one another by a few skins,
     * and in a tight crowd there is no room to undo that.
     */
    boolean holdsAt(double moversGap) {
        return moversGap < (peer == null ? -2 : -32) * skin;
    }

    boolean moves() {
        return hull.path != null || hull.dx != 0 || hull.dy != 0 || hull.dz != 0 || hull.turn != 0;
    }

    void pose(double time) {
        if (peer != null) {
            hull.face(time);
            position = peer.placeAt(time);
            pace = peer.pace();
            return;
        }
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
