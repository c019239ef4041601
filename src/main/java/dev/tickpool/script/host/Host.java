package dev.tickpool.script.host;

import static java.util.Map.entry;

import dev.tickpool.engine.World;
import dev.tickpool.script.graal.Calls;
import java.util.List;
import java.util.Map;

/** All that a context is given of the host. */
public final class Host {
    private Host() {}

    /** By the names that host.js knows. The thread must have entered the context. */
    public static List<Map.Entry<String, Calls>> of(World world, Guest guest) {
        var queries = new QueryCalls(world, guest);
        return List.of(
                entry("actors", new ActorCalls(world, guest, queries)),
                entry("checks", new CheckCalls()),
                entry("colliders", new ColliderCalls(world.actors())),
                entry("maths", new ExactMaths()),
                entry("pools", new PoolCalls(world, guest)),
                entry("queries", queries),
                entry("spawns", new SpawnCalls(world, guest)),
                entry("ticks", new TickCalls(world)),
                entry("timers", new TimerCalls(world, guest)),
                entry("world", new WorldCalls(world)));
    }
}
