package dev.tickpool.engine.collision;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The open contacts, as a whole and by actor. Opening and closing take constant time, and keep no order. */
final class Contacts {
    private final List<Contact> all = new ArrayList<>();
    private final ByActor<List<Contact>> byActor = new ByActor<>();

    List<Contact> all() {
        return all;
    }

    List<Contact> of(Actor actor) {
        List<Contact> own = byActor.get(actor);
        return own == null ? List.of() : own;
    }

    boolean touchesNothing(Actor actor) {
        return byActor.get(actor) == null;
    }

    @Nullable
    Contact between(Actor low, Actor high) {
        List<Contact> fewer = of(low).size() < of(high).size() ? of(low) : of(high);
        for (int i = 0; i < fewer.size(); i++) {
            if (fewer.get(i).low == low && fewer.get(i).high == high) {
                return fewer.get(i);
            }
        }
        return null;
    }

    void open(Contact contact) {
        contact.open = true;
        contact.index = all.size();
        all.add(contact);
        contact.lowIndex = add(contact.low, contact);
        contact.highIndex = add(contact.high, contact);
    }

    void close(Contact contact) {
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
