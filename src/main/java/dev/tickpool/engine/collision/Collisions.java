package dev.tickpool.engine.collision;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Behaviour;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.actor.MoveObserver;
import dev.tickpool.engine.actor.Returns;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.collision.contact.BroadPhase;
import dev.tickpool.engine.collision.contact.Contact;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.collision.contact.NarrowPhase;
import dev.tickpool.engine.collision.wall.AttachedActors;
import dev.tickpool.engine.collision.wall.Walls;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.record.History;
import dev.tickpool.engine.spec.Blocking;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a move's contacts, and then tells the actors of those that begin and end. */
public final class Collisions {
    /** Makes each world's collisions. */
    @FunctionalInterface
    public interface Factory {
        Collisions create(Types types, Holds holds, History history, Fuse fuse, AttachedActors attached, int tickRate);
    }

    private final Holds holds;
    private final History history;
    private final BroadPhase broadPhase;
    private final Contacts contacts = new Contacts();
    private final Walls walls;
    /** The actors whose collisions were turned off since the sweep. */
    private final Set<Actor> turnedOff = new HashSet<>();

    private @Nullable Contact hitting;

    public Collisions(Types types, Holds holds, History history, Fuse fuse, AttachedActors attached, int tickRate) {
        this.holds = holds;
        this.history = history;
        broadPhase = new BroadPhase(types, new NarrowPhase(contacts, fuse));
        walls = new Walls(types, contacts, attached, fuse, tickRate);
    }

    /** Bends the move that is about to be made at its walls, and gives what tests the rest of it. It runs no hook. */
    public MoveObserver sweep() {
        contacts.beginMove();
        turnedOff.clear();
        walls.bendMoves();
        broadPhase.beginMove();
        return broadPhase;
    }

    public void deliver(Returns returns) {
        endThose(true);
        List<Contact> beginning = contacts.beginning();
        beginning.sort(Contact.BY_TIME);
        for (int i = 0; i < beginning.size(); i++) {
            Contact contact = beginning.get(i);
            if (contact.earlier != null && isDue(contact)) {
                end(contact.earlier);
                contact.earlier = null;
            }
            if (isDue(contact)) {
                // Asked first, since a brick that leaves its channel in onHit has still only bounced the ball.
                boolean returnsLow = returnsOnHit(contact.low, contact.high);
                boolean returnsHigh = returnsOnHit(contact.high, contact.low);
                begin(contact);
                if (returnsLow && contact.low.lives(contact.lowId)) {
                    returns.end(contact.low, ReturnCause.HIT);
                }
                if (returnsHigh && contact.high.lives(contact.highId)) {
                    returns.end(contact.high, ReturnCause.HIT);
                }
            }
        }
        endThose(false);
    }

    public void setEnabled(Actor actor, boolean enabled) {
        actor.flagCollisions(enabled);
        if (!enabled) {
            turnedOff.add(actor);
        }
    }

    /** As {@link Walls#isSqueezed}. */
    public boolean isSqueezed(Actor actor) {
        return walls.isSqueezed(actor);
    }

    /** Ends the contacts of an actor that has been returned. */
    public void endAll(Actor actor) {
        if (contacts.touchesNothing(actor)) {
            return;
        }
        var own = new ArrayList<>(contacts.of(actor));
        own.sort(Contact.BY_IDS);
        for (Contact contact : own) {
            if (contact != hitting) {
                end(contact);
            }
        }
    }

    /** The active actors that it is in contact with, in spawn order. */
    public Found overlapping(Actor actor) {
        var found = new Found();
        for (Contact contact : contacts.of(actor)) {
            if (contact.bothLive()) {
                found.add(contact.other(actor));
            }
        }
        found.sort();
        return found;
    }

    private boolean isDue(Contact contact) {
        return contact.bothLive()
                && !turnedOff.contains(contact.low)
                && !turnedOff.contains(contact.high)
                && channelsMatch(contact.low, contact.high);
    }

    /** They did in the sweep, but the hook of an earlier hit may have changed them. */
    private static boolean channelsMatch(Actor one, Actor other) {
        boolean varied = one.type().usedChannels().varied()
                || other.type().usedChannels().varied();
        return !varied || one.hits(other) || other.hits(one) || one.isBlockedBy(other) || other.isBlockedBy(one);
    }

    private void endThose(boolean apartAtStart) {
        List<Contact> ending = contacts.ending(apartAtStart);
        for (int i = 0; i < ending.size(); i++) {
            end(ending.get(i));
        }
    }

    private void begin(Contact contact) {
        contacts.open(contact);
        history.hit(contact.low, contact.high);
        holds.hold(contact.low);
        holds.hold(contact.high);
        hitting = contact;
        tell(contact.low, contact.high, contact.onLow);
        tell(contact.high, contact.low, contact.onHigh);
        hitting = null;
        if (!contact.bothLive()) {
            end(contact);
        }
        holds.letGo(contact.low);
        holds.letGo(contact.high);
    }

    private void end(Contact contact) {
        if (contact.open) {
            contacts.close(contact);
            holds.hold(contact.low);
            holds.hold(contact.high);
            tell(contact.low, contact.high, null);
            tell(contact.high, contact.low, null);
            holds.letGo(contact.low);
            holds.letGo(contact.high);
        }
    }

    /** Calls onHit, or with no impact onHitEnd. */
    private void tell(Actor actor, Actor other, @Nullable Impact impact) {
        Behaviour behaviour = actor.type().behaviour(0);
        if (behaviour != null && actor.active()) {
            holds.enter(actor);
            if (impact == null) {
                behaviour.hitEnd(actor, other);
            } else {
                behaviour.hit(actor, other, impact);
            }
            holds.leave();
        }
    }

    private static boolean returnsOnHit(Actor actor, Actor other) {
        return actor.type().spec().returnOnHit() && !onlyBounces(actor, other);
    }

    private static boolean onlyBounces(Actor actor, Actor other) {
        return actor.type().blocking().response() == Blocking.Response.BOUNCE
                && actor.isBlockedBy(other)
                && !actor.hits(other);
    }
}
