package dev.tickpool.tool.size;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.tool.size.demand.Demand;
import dev.tickpool.tool.size.demand.DemandMeter;
import dev.tickpool.tool.size.demand.MeasuredLife;
import dev.tickpool.tool.size.demand.OldActor;
import dev.tickpool.tool.trace.SpawnSites;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps a {@link DemandMeter} for each pool of a world whose limits are lifted. */
final class DemandWatch implements Observer {
    /** A life span of more runs than this is a way of writing "for ever". */
    private static final int LONGEST_SPAN_IN_RUNS = 10;

    private final World world;
    private final @Nullable SpawnSites sites;
    private final Map<String, DemandMeter> meters = new HashMap<>();
    private final ByActor<ActorLife> lives = new ByActor<>();
    private boolean ranShort;

    DemandWatch(World world, @Nullable SpawnSites sites) {
        this.world = world;
        this.sites = sites;
    }

    @Override
    public void spawned(Actor actor) {
        Pool pool = world.pools().of(actor);
        String name = pool.name();
        if (name != null) {
            var life = new ActorLife(actor, pool, meter(name));
            lives.put(actor, life);
            int active = life.meter.spawn(life, pool, world.clock().seconds(), sites == null ? null : sites.current());
            ranShort |= active > limit(pool.asked());
        }
    }

    @Override
    public void freed(Actor actor) {
        ActorLife life = lives.remove(actor);
        if (life != null) {
            life.meter.end(life, life.pool, world.clock().seconds());
        }
    }

    /** Whether any pool passed the limit that was lifted. If none did, this is also the run as configured. */
    boolean ranShort() {
        return ranShort;
    }

    /** Once for each pool, at the run's end. */
    Demand close(String pool) {
        return meter(pool).close(world.clock().seconds());
    }

    private DemandMeter meter(String pool) {
        DemandMeter known = meters.get(pool);
        if (known == null) {
            known = new DemandMeter(0, world.clock().tickRate());
            meters.put(pool, known);
        }
        return known;
    }

    private static int limit(PoolSpec pool) {
        if (pool.fixed()) {
            return PoolSpec.UNLIMITED;
        }
        return pool.whenEmpty() == PoolSpec.WhenEmpty.GROW ? pool.maxSize() : pool.size();
    }

    private final class ActorLife extends MeasuredLife {
        private final Actor actor;
        private final Pool pool;
        private final DemandMeter meter;

        ActorLife(Actor actor, Pool pool, DemandMeter meter) {
            this.actor = actor;
            this.pool = pool;
            this.meter = meter;
        }

        @Override
        protected Prospect prospect() {
            double span = world.lifeSpans().of(actor);
            if (span > 0 && span <= LONGEST_SPAN_IN_RUNS * world.clock().seconds()) {
                return Prospect.DUE;
            }
            boolean astray = actor.speed() > 0 && !world.spec().bounds().contain(actor.x(), actor.y(), actor.z());
            return astray ? Prospect.ASTRAY : Prospect.UNKNOWN;
        }

        @Override
        protected OldActor describe(long spawnTick, double age) {
            return new OldActor(actor.id(), actor.name(), spawnTick, age, actor.x(), actor.y(), actor.z(), null);
        }
    }
}
