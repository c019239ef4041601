package dev.tickpool.script.host;

import dev.tickpool.engine.World;
import dev.tickpool.script.graal.boundary.Calls;
import dev.tickpool.script.graal.boundary.FrozenData;

/** Hands the scenario's tables to scripts. */
record TableCalls(World world) {
    Calls forRuntime() {
        return new Calls().function("all", _ -> FrozenData.of(world.spec().tables()));
    }
}
