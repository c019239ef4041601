package dev.tickpool.script.host;

import static java.util.Map.entry;

import dev.tickpool.engine.World;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.TypeErrors;
import java.util.List;
import java.util.Map;

/** All that a context is given of the host. */
public final class Host {
    private Host() {}

    /** By the names that host.js knows. The thread must have entered the context. */
    public static List<Map.Entry<String, Calls>> of(World world, Guest guest) {
        var actors = new ActorCalls(world, guest);
        var colliders = new ColliderCalls(world);
        var pools = new PoolCalls(world, guest);
        var ticks = new TickCalls(world);
        var whole = new WorldCalls(world, guest);
        return List.of(
                entry("actors", actors.forRuntime()),
                entry("actorMembers", actors.members()),
                entry("checks", checks()),
                entry("colliders", colliders.forRuntime()),
                entry("colliderMembers", colliders.members()),
                entry("maths", ExactMaths.members()),
                entry("metrics", whole.metrics()),
                entry("drawings", new DrawCalls(world.drawings()).forRuntime()),
                entry("map", new MapCalls(world).forRuntime()),
                entry("modules", new ModuleCalls(guest).forRuntime()),
                entry("paths", new PathCalls(world).forRuntime()),
                entry("pools", pools.forRuntime()),
                entry("poolMembers", pools.members()),
                entry("queries", new QueryCalls(world, guest).forRuntime()),
                entry("spawns", new SpawnCalls(world, guest).forRuntime()),
                entry("tables", new TableCalls(world).forRuntime()),
                entry("tests", new TestCalls(world, guest).forRuntime()),
                entry("ticks", ticks.forRuntime()),
                entry("tickMembers", ticks.members()),
                entry("timers", new TimerCalls(world, guest).forRuntime()),
                entry("world", whole.forRuntime()),
                entry("worldMembers", whole.members()));
    }

    /** Gives the runtime's own checks the same words as the host's. */
    private static Calls checks() {
        return new Calls()
                .function("describe", in -> TypeErrors.describe(in.value(0)))
                .action("refuse", in -> {
                    throw TypeErrors.of(in.text(0), in.text(1), in.value(2));
                })
                .action("checkPoint", in -> in.point(0, in.text(4)));
    }
}
