package dev.tickpool.engine.record;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Roster;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.Bodies;
import dev.tickpool.engine.body.Doubles;

/** Adds a world's active actors to a digest, in spawn order. They are nearly all of a hash's work. */
public final class ActorHasher {
    private final Types types;
    private final Actors actors;
    /** The digest of each type's name, by the type's index. */
    private long[] names = {};

    public ActorHasher(Types types, Actors actors) {
        this.types = types;
        this.actors = actors;
    }

    public void addTo(Digest digest) {
        if (names.length != types.version()) {
            names = new long[types.version()];
            for (ActorType type : types.all()) {
                names[type.index()] = new Digest().add(type.name()).value();
            }
        }
        digest.add((long) actors.active());
        // Not forEach, whose call for each actor would not be inlined.
        Roster roster = actors.roster();
        for (int at = 0, count = roster.sweep(); at < count; at++) {
            add(roster.actor(at), digest);
        }
    }

    private void add(Actor actor, Digest digest) {
        Bodies bodies = actor.type().bodies();
        int row = actor.row();
        digest.add(actor.id())
                .add(names[actor.type().index()])
                .add(bodies.x().position().get(row))
                .add(bodies.y().position().get(row));
        addOrZero(bodies.flat(), bodies.z().position(), row, digest);
        digest.add(bodies.x().velocity().get(row)).add(bodies.y().velocity().get(row));
        addOrZero(bodies.flat(), bodies.z().velocity(), row, digest);
        digest.add(bodies.angle().get(row));
    }

    /** The mixing of a constant is done when this is compiled. */
    private static void addOrZero(boolean zero, Doubles column, int row, Digest digest) {
        if (zero) {
            digest.add(0L);
        } else {
            digest.add(column.get(row));
        }
    }
}
