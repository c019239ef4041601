package dev.tickpool.engine.record;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.Bodies;

/** Adds a world's active actors to a digest, in spawn order. They are nearly all of a hash's work. */
public final class ActorHasher {
    private final Types types;
    private final Actors actors;
    private Columns[] byType = {};

    public ActorHasher(Types types, Actors actors) {
        this.types = types;
        this.actors = actors;
    }

    public void addTo(Digest digest) {
        if (outdated()) {
            byType = new Columns[types.version()];
            types.all().forEach(type -> byType[type.index()] = new Columns(type));
        }
        digest.add((long) actors.active());
        actors.roster().forEachBody((id, typeIndex, row) -> byType[typeIndex].addTo(digest.add(id), row));
    }

    private boolean outdated() {
        for (Columns columns : byType) {
            if (columns != null && columns.outdated()) {
                return true;
            }
        }
        return byType.length != types.version();
    }

    /** One type's arrays, each a single load away. */
    private static final class Columns {
        private final Bodies bodies;
        private final long name;
        private final boolean flat;
        private final double[] x;
        private final double[] y;
        private final double[] z;
        private final double[] vx;
        private final double[] vy;
        private final double[] vz;
        private final double[] angle;

        Columns(ActorType type) {
            bodies = type.bodies();
            name = new Digest().add(type.name()).value();
            flat = bodies.flat();
            x = bodies.x().position().values();
            y = bodies.y().position().values();
            z = bodies.z().position().values();
            vx = bodies.x().velocity().values();
            vy = bodies.y().velocity().values();
            vz = bodies.z().velocity().values();
            angle = bodies.angle().values();
        }

        boolean outdated() {
            return bodies.capacity() != x.length || bodies.flat() != flat;
        }

        /** The flat case is apart so that its zeros are mixed once, when this is compiled. */
        void addTo(Digest digest, int row) {
            digest.add(name).add(x[row]).add(y[row]);
            if (flat) {
                digest.add(0L).add(vx[row]).add(vy[row]).add(0L);
            } else {
                digest.add(z[row]).add(vx[row]).add(vy[row]).add(vz[row]);
            }
            digest.add(angle[row]);
        }
    }
}
