package dev.tickpool.engine.record;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.BodyColumns;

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
        var byType = new Columns[names.length];
        for (ActorType type : types.all()) {
            byType[type.index()] = new Columns(names[type.index()], type.bodies());
        }
        digest.add((long) actors.active());
        actors.roster().forEachBody((id, typeIndex, row) -> byType[typeIndex].addTo(digest.add(id), row));
        if (types.all().stream().anyMatch(type -> type.bodies().scaled().size() > 0)) {
            actors.roster().forEach(actor -> {
                if (actor.timeScale() != 1) {
                    digest.add(actor.id()).add(actor.timeScale());
                }
            });
        }
    }

    /** One type's arrays, each a single load away. They are good until the type next grows. */
    private static final class Columns {
        private final long name;
        private final boolean flat;
        private final double[] x;
        private final double[] y;
        private final double[] z;
        private final double[] vx;
        private final double[] vy;
        private final double[] vz;
        private final double[] angle;

        Columns(long name, BodyColumns bodies) {
            this.name = name;
            flat = bodies.flat();
            x = bodies.x().position().values();
            y = bodies.y().position().values();
            z = bodies.z().position().values();
            vx = bodies.x().velocity().values();
            vy = bodies.y().velocity().values();
            vz = bodies.z().velocity().values();
            angle = bodies.angle().values();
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
