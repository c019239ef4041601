package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.collision.contact.Contacts;
import dev.tickpool.engine.error.Fuse;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;

/** What all the blocked moves of one world share. */
final class WallContext {
    final Contacts contacts;
    final AttachedActors attached;
    final Fuse fuse;
    final int tickRate;
    final Separation gap = new Separation();

    /** The ids of those that the latest move has left inside a blocker. */
    final LongOpenHashSet squeezed = new LongOpenHashSet();

    /** Counts the world's moves. */
    long move;

    private final ByActor<Bounces> bounces = new ByActor<>();
    private long stamps;

    WallContext(Contacts contacts, AttachedActors attached, Fuse fuse, int tickRate) {
        this.contacts = contacts;
        this.attached = attached;
        this.fuse = fuse;
        this.tickRate = tickRate;
    }

    /** A number that no blocker has been marked with yet. */
    long newStamp() {
        return ++stamps;
    }

    Bounces bouncesOf(Actor actor) {
        Bounces known = bounces.get(actor);
        if (known == null || known.life != actor.id()) {
            known = new Bounces(actor.id());
            bounces.put(actor, known);
        }
        return known;
    }
}
