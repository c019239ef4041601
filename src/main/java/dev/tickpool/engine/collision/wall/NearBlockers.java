package dev.tickpool.engine.collision.wall;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.collision.contact.Contact;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.Vector;
import dev.tickpool.engine.spec.Blocking.Response;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blockers that one mover has come near in one move: how far each is, and the contacts that they have made. */
final class NearBlockers implements Surroundings {
    /** In a room that is too full, an actor heeds only so many of the peers that it is inside. */
    private static final int MOST_OVERLAPS = 16;

    final List<Blocker> all = new ArrayList<>();

    /** The mover has found no free place, and looks again only as the move ends. */
    boolean stuck;

    /** Null unless the mover is of a crowd. */
    @Nullable
    CrowdGrid crowd;

    private final WallContext context;
    private final Hull mover;
    private @Nullable Actor actor;
    private @Nullable Blockers blockers;
    private int overlaps;

    NearBlockers(WallContext context, Hull mover) {
        this.context = context;
        this.mover = mover;
    }

    void begin(Actor moving, Blockers around) {
        actor = moving;
        blockers = around;
        crowd = null;
        overlaps = 0;
        stuck = false;
        all.clear();
    }

    Actor actor() {
        return requireNonNull(actor);
    }

    @Override
    public List<Blocker> along(Hull hull, Vector from, Vector to) {
        List<Blocker> found = requireNonNull(blockers).along(hull, from, to);
        if (crowd != null) {
            crowd.addAlong(hull, from, to, found);
        }
        return Pieces.along(hull, from, to, found);
    }

    Clearance clearance(double time) {
        context.fuse.check();
        return new Clearance(context.gap, mover, this, blocker -> counts(blocker) && !isCrushing(blocker), time);
    }

    /** Adds those on the way from the mover's position to a point. */
    void gather(double time, Vector position, Vector to) {
        long stamp = context.newStamp();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).original.stamp = stamp;
        }
        List<Blocker> found = along(mover, position, to);
        for (int i = 0; i < found.size(); i++) {
            Blocker blocker = found.get(i);
            if (blocker.stamp != stamp && counts(blocker) && !isOneOverlapTooMany(blocker, time, position)) {
                blocker = crowd == null ? blocker : blocker.copy();
                blocker.meet();
                blocker.lead = blocker.isPart ? leadOf(blocker) : blocker;
                blocker.pose(time);
                all.add(blocker);
            }
        }
    }

    /** Measures the gap to each, and notes the touches that begin. True if the mover must be put out of one. */
    boolean measure(double time, Vector position) {
        mover.face(time);
        boolean inside = false;
        for (int i = 0; i < all.size(); i++) {
            Blocker blocker = all.get(i);
            blocker.pose(time);
            blocker.crushing &= time < 1;
            blocker.gap = context.gap.measure(mover, blocker, position.minus(blocker.position));
            boolean touched = blocker.touching;
            blocker.touching = blocker.gap <= blocker.skin;
            Blocker lead = blocker.lead;
            if (lead == blocker) {
                lead.closest = null;
                lead.stillTouching = false;
            }
            if (blocker.touching) {
                blocker.normal = context.gap.normal();
                inside |= !blocker.crushing && blocker.holdsAt(blocker.gap) && mustLeave(blocker, time);
                lead.stillTouching |= touched;
                lead.closest = lead.closest == null || blocker.gap < lead.closest.gap ? blocker : lead.closest;
            }
        }
        for (int i = 0; i < all.size(); i++) {
            Blocker lead = all.get(i);
            if (lead.closest != null) {
                boolean again = !lead.stillTouching && bounces() && lead.hull.turn == 0 && mover.turn == 0;
                if (lead.contact == null || again) {
                    lead.contact = touch(lead, lead.closest.normal, time, position);
                }
            }
        }
        return inside;
    }

    private Blocker leadOf(Blocker part) {
        for (int i = all.size() - 1; i >= 0; i--) {
            if (all.get(i).actor == part.actor) {
                return all.get(i).lead;
            }
        }
        return part;
    }

    boolean touchesAPeer() {
        return crowd != null && all.stream().anyMatch(each -> each.peer != null && each.touching);
    }

    /** Says which contacts outlast the move, and whether the mover ends it squeezed. */
    void finish() {
        for (int i = 0; i < all.size(); i++) {
            Blocker blocker = all.get(i);
            Contact contact = blocker.lead.contact;
            if (contact != null) {
                boolean touching = blocker.lead.closest != null;
                // Sliding round a curve parts the two a little in each move.
                if (blocker.heldBack && !bounces() && !touching) {
                    context.contacts.prolong(contact);
                }
                contact.touchesAtEnd = touching;
            }
            if (blocker.touching && blocker.holdsAt(blocker.gap)) {
                context.squeezed.add(actor().id());
            }
        }
    }

    boolean bounces() {
        return actor().type().blocking().response() == Response.BOUNCE;
    }

    /** A peer that has come inside the mover, by turning or because nothing blocks it, does not push it out at once. */
    private boolean mustLeave(Blocker blocker, double time) {
        return blocker.peer == null ? !stuck || time == 1 : !stuck && (time == 0 || mover.turn != 0);
    }

    private Contact touch(Blocker blocker, Vector normal, double time, Vector position) {
        Contacts contacts = context.contacts;
        Contact known = blocker.peer != null ? contacts.sharedBetween(actor(), blocker.actor) : null;
        if (known == null && blocker.contact == null) {
            known = contacts.goingOn(actor(), blocker.actor, time == 0);
        }
        if (known != null) {
            return known;
        }
        Contact contact = contacts.begin(
                actor(), blocker.actor, time, impact(position, normal), impact(blocker.position, normal.times(-1)));
        contact.comeAfter(blocker.contact);
        if (blocker.peer != null) {
            contacts.share(contact);
        }
        return contact;
    }

    private boolean counts(Blocker blocker) {
        return blocker.actor != actor
                && actor().isBlockedBy(blocker.actor)
                && !context.attached.carries(actor(), blocker.actor);
    }

    private boolean isCrushing(Blocker found) {
        for (int i = 0; found.peer == null && i < all.size(); i++) {
            if (all.get(i).original == found) {
                return all.get(i).crushing;
            }
        }
        return false;
    }

    private boolean isOneOverlapTooMany(Blocker blocker, double time, Vector position) {
        if (!stuck || blocker.peer == null) {
            return false;
        }
        blocker.pose(time);
        return blocker.holdsAt(context.gap.measure(mover, blocker, position.minus(blocker.position)))
                && ++overlaps > MOST_OVERLAPS;
    }

    private static Impact impact(Vector at, Vector normal) {
        return new Impact(at.x(), at.y(), at.z(), normal.x() + 0.0, normal.y() + 0.0, normal.z() + 0.0);
    }
}
