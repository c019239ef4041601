package dev.tickpool.engine;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.actor.Mirror;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.collision.Collisions;
import dev.tickpool.engine.error.Fuse;
import dev.tickpool.engine.motion.KillZone;
import dev.tickpool.engine.motion.Movement;
import dev.tickpool.engine.path.Paths;
import dev.tickpool.engine.path.walk.Walks;
import dev.tickpool.engine.pool.Lives;
import dev.tickpool.engine.pool.PoolPolicy;
import dev.tickpool.engine.pool.Pools;
import dev.tickpool.engine.pool.WorldCore;
import dev.tickpool.engine.query.Queries;
import dev.tickpool.engine.record.ActorHasher;
import dev.tickpool.engine.record.Dice;
import dev.tickpool.engine.record.Digest;
import dev.tickpool.engine.record.Drawings;
import dev.tickpool.engine.record.History;
import dev.tickpool.engine.record.Metrics;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.timer.Clock;
import dev.tickpool.engine.timer.LifeSpans;
import dev.tickpool.engine.timer.Timers;
import dev.tickpool.text.Words;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** One world's subjects, and the frame that runs them. */
public final class World {
    private static final int LONGEST_REASON = 1000;

    private final WorldSpec spec;
    private final WorldLimits limits;
    private final Fuse fuse = new Fuse();
    private final Actors actors = new Actors();
    private final Queries queries = new Queries();
    private final Holds holds = new Holds(fuse, actor -> pools().takeBack(actor));
    private final Clock clock;
    private final Types types;
    private final ActorHasher actorHasher;
    private final History history;
    private final Metrics metrics;
    private final Dice dice;
    private final Drawings drawings;
    private final Scheduler scheduler;
    private final Timers timers;
    private final LifeSpans lifeSpans;
    private final Movement movement;
    private final Collisions collisions;
    private final KillZone killZone;
    private final Pools pools;
    private final Lives lives;
    private final TimeScales timeScales;
    private final Paths paths;
    private final Walks walks;
    private @Nullable String stopped;

    public World(WorldSpec spec, PoolPolicy policy, Subsystems subsystems) {
        this.spec = spec;
        limits = policy.limits();
        clock = new Clock(spec.tickRate());
        types = new Types(spec.tickRate(), actors);
        actorHasher = new ActorHasher(types, actors);
        history = new History(clock, limits);
        metrics = new Metrics(holds, limits.metrics());
        dice = new Dice(holds, spec.seed());
        drawings = new Drawings(clock, holds);
        scheduler = subsystems.scheduler().create(clock, holds, actors);
        timers = subsystems.timers().create(clock, holds, limits.timers());
        lifeSpans = new LifeSpans(clock, timers);
        movement = new Movement(types, queries, holds, spec.tickRate());
        collisions =
                subsystems.collisions().create(types, holds, history, fuse, movement.attachedActors(), spec.tickRate());
        killZone = new KillZone(types, spec.bounds());
        var core = new WorldCore(clock, types, actors, holds, history, fuse);
        pools = subsystems.pools().create(core, spec.unlimitedPools() ? policy.lifted() : policy, scheduler::forget);
        lives = new Lives(core, pools, movement, scheduler, timers, lifeSpans, collisions);
        timeScales = new TimeScales(clock, movement, scheduler, timers, lifeSpans);
        paths = new Paths(types);
        walks = new Walks(types, queries, movement, clock);
    }

    public void tick() {
        fuse.renew();
        clock.advance();
        scheduler.beginTick();
        scheduler.run(TickGroup.PRE_PHYSICS);
        scheduler.run(TickGroup.DURING_PHYSICS);
        movement.steerAll();
        walks.beforeMove();
        movement.planSteps();
        movement.move(collisions.sweep());
        collisions.deliver(lives);
        killZone.enforce(lives);
        walks.afterMove();
        scheduler.run(TickGroup.POST_PHYSICS);
        lifeSpans.expire(lives);
        timers.fireDue();
        scheduler.run(TickGroup.POST_UPDATE_WORK);
        scheduler.endTick();
    }

    /** Adds a type that has no code yet, in place of any with its name. */
    public ActorType define(TypeSpec typeSpec, Mirror mirror) {
        ActorType type = types.define(typeSpec, mirror);
        if (spec.map() != null && spec.map().isWallType(typeSpec)) {
            type.markAsMapWall();
        }
        scheduler.addType(type);
        movement.addType(type);
        queries.addType(type);
        return type;
    }

    /** Lets the tick finish. The first reason is kept. */
    public void stop(String reason) {
        holds.requireLife("stopping the world");
        if (stopped == null) {
            stopped = Words.cut(reason, LONGEST_REASON);
        }
    }

    /** As {@link #stop}, in place of any earlier reason: the verdict of a test has the last word. */
    public void conclude(String reason) {
        stopped = Words.cut(reason, LONGEST_REASON);
    }

    public @Nullable String stopped() {
        return stopped;
    }

    /** Covers what a fight is made of, and nothing that depends on slots or on the sizes of pools. */
    public String hash() {
        var digest = new Digest().add(clock.tick());
        actorHasher.addTo(digest);
        metrics.addTo(digest);
        dice.addTo(digest);
        return HexFormat.of().toHexDigits(digest.value());
    }

    public WorldSpec spec() {
        return spec;
    }

    public WorldLimits limits() {
        return limits;
    }

    public Fuse fuse() {
        return fuse;
    }

    public Clock clock() {
        return clock;
    }

    public Types types() {
        return types;
    }

    public Actors actors() {
        return actors;
    }

    public Holds holds() {
        return holds;
    }

    public Pools pools() {
        return pools;
    }

    public Lives lives() {
        return lives;
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public Timers timers() {
        return timers;
    }

    public LifeSpans lifeSpans() {
        return lifeSpans;
    }

    public TimeScales timeScales() {
        return timeScales;
    }

    public Movement movement() {
        return movement;
    }

    public Collisions collisions() {
        return collisions;
    }

    public Queries queries() {
        return queries;
    }

    public Paths paths() {
        return paths;
    }

    public Walks walks() {
        return walks;
    }

    public History history() {
        return history;
    }

    public Metrics metrics() {
        return metrics;
    }

    public Drawings drawings() {
        return drawings;
    }

    public Dice dice() {
        return dice;
    }
}
