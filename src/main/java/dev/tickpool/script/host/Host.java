package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import org.graalvm.polyglot.HostAccess;

/** All that a context is given of the host. */
public final class Host {
    @HostAccess.Export
    public final ActorCalls actors;

    @HostAccess.Export
    public final ColliderCalls colliders;

    @HostAccess.Export
    public final ExactMaths maths = new ExactMaths();

    @HostAccess.Export
    public final PoolCalls pools;

    @HostAccess.Export
    public final QueryCalls queries;

    @HostAccess.Export
    public final TickCalls ticks;

    @HostAccess.Export
    public final TimerCalls timers;

    @HostAccess.Export
    public final WorldCalls world;

    public Host(World engine, Guest guest) {
        queries = new QueryCalls(engine);
        actors = new ActorCalls(engine, guest, queries);
        colliders = new ColliderCalls(engine.actors());
        pools = new PoolCalls(engine, guest);
        ticks = new TickCalls(engine);
        timers = new TimerCalls(engine, guest);
        world = new WorldCalls(engine);
    }
}
