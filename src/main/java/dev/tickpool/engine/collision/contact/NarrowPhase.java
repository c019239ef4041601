package dev.tickpool.engine.collision.contact;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.error.Fuse;

/** Tests the pairs that may touch, and notes their contacts: those that go on, and those that begin. */
public final class NarrowPhase implements BroadPhase.Candidates {
    private final Contacts contacts;
    private final Fuse fuse;
    private final Touches touches = new Touches();

    public NarrowPhase(Contacts contacts, Fuse fuse) {
        this.contacts = contacts;
        this.fuse = fuse;
    }

    @Override
    public void examine(Actor probe, Actor target, Hull targetHull) {
        fuse.check();
        Actor low = probe.id() < target.id() ? probe : target;
        Actor high = low == probe ? target : probe;
        SweptPair sweep = load(probe, low == probe, targetHull);
        Contact contact = null;
        for (touches.begin(); touches.next(); ) {
            Contact next = touches.atStart() ? contacts.goingOn(low, high, true) : null;
            if (next == null) {
                Impact onLow = sweep.impactOnA();
                next = contacts.begin(low, high, touches.time(), onLow, sweep.impactOnB(onLow));
                next.comeAfter(contact);
            }
            contact = next;
        }
        if (contact != null) {
            contact.touchesAtEnd = touches.atEnd();
        }
    }

    /** The sweep's a is the lower id. */
    private SweptPair load(Actor probe, boolean probeIsLow, Hull targetHull) {
        SweptPair sweep = touches.sweep();
        (probeIsLow ? sweep.a() : sweep.b()).load(probe);
        (probeIsLow ? sweep.b() : sweep.a()).copy(targetHull);
        return sweep;
    }
}
