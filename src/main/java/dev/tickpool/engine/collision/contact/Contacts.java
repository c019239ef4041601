package dev.tickpool.engine.collision.contact;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Impact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The open contacts, as a whole and by actor, and what the latest move has found of them and of new ones. Opening and
 * closing take constant time, and keep no order.
 */
public final class Contacts {
    private record Pair(long low, long high) {}

    private final List<Contact> all = new ArrayList<>();
    private final ByActor<List<Contact>> byActor = new ByActor<>();
    private final List<Contact> beginning = new ArrayList<>();
    private final List<Contact> ending = new ArrayList<>();
    /** The new contacts that each of the two actors may find in its own move, so that the second finds the first's. */
    private final Map<Pair, Contact> shared = new HashMap<>();

    private long move;

    public void beginMove() {
        move++;
        beginning.clear();
        shared.clear();
    }

    /** The open contact that a pair's first touch of this move carries on, if any. */
    @Nullable
    public Contact goingOn(Actor one, Actor other, boolean atStart) {
        Contact open = one.id() < other.id() ? between(one, other) : between(other, one);
        if (open == null || !(atStart || open.seenIn == move || open.lastsInto >= move)) {
            return null;
        }
        open.seenIn = move;
        return open;
    }

    public Contact begin(Actor one, Actor other, double time, Impact onOne, Impact onOther) {
        Contact contact = one.id() < other.id()
                ? new Contact(one, other, time, onOne, onOther)
                : new Contact(other, one, time, onOther, onOne);
        contact.seenIn = move;
        beginning.add(contact);
        return contact;
    }

    public void share(Contact begun) {
        shared.put(new Pair(begun.lowId, begun.highId), begun);
    }

    @Nullable
    public Contact sharedBetween(Actor one, Actor other) {
        return shared.get(new Pair(Math.min(one.id(), other.id()), Math.max(one.id(), other.id())));
    }

    /** Keeps it open after this move, although the two may be apart. */
    public void prolong(Contact contact) {
        contact.lastsInto = move + 1;
    }

    /** The contacts that this move has found to be new, in no order. */
    public List<Contact> beginning() {
        return beginning;
    }

    /** The open ones that were apart as the move began, or else after it, by ids. Good until the next call. */
    public List<Contact> ending(boolean apartAtStart) {
        ending.clear();
        for (int i = 0; i < all.size(); i++) {
            Contact open = all.get(i);
            if (apartAtStart ? open.seenIn != move : !open.touchesAtEnd && open.lastsInto <= move) {
                ending.add(open);
            }
        }
        ending.sort(Contact.BY_IDS);
        return ending;
    }

    public List<Contact> of(Actor actor) {
        List<Contact> own = byActor.get(actor);
        return own == null ? List.of() : own;
    }

    public boolean touchesNothing(Actor actor) {
        return byActor.get(actor) == null;
    }

    private @Nullable Contact between(Actor low, Actor high) {
        List<Contact> fewer = of(low).size() < of(high).size() ? of(low) : of(high);
        for (int i = 0; i < fewer.size(); i++) {
            if (fewer.get(i).low == low && fewer.get(i).high == high) {
                return fewer.get(i);
            }
        }
        return null;
    }

    public void open(Contact contact) {
        contact.open = true;
        contact.index = all.size();
        all.add(contact);
        contact.lowIndex = add(contact.low, contact);
        contact.highIndex = add(contact.high, contact);
    }

    public void close(Contact contact) {
        contact.open = false;
        Contact moved = all.removeLast();
        if (moved != contact) {
            all.set(contact.index, moved);
            moved.index = contact.index;
        }
        remove(contact.low, contact.lowIndex);
        remove(contact.high, contact.highIndex);
    }

    private int add(Actor actor, Contact contact) {
        List<Contact> own = byActor.get(actor);
        if (own == null) {
            own = new ArrayList<>(2);
            byActor.put(actor, own);
        }
        own.add(contact);
        return own.size() - 1;
    }

    private void remove(Actor actor, int index) {
        List<Contact> own = of(actor);
        Contact moved = own.removeLast();
        if (own.isEmpty()) {
            byActor.remove(actor);
        } else if (index < own.size()) {
            own.set(index, moved);
            if (moved.low == actor) {
                moved.lowIndex = index;
            } else {
                moved.highIndex = index;
            }
        }
    }
}
