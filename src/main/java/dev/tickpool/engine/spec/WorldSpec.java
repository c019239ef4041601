package dev.tickpool.engine.spec;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how a world starts.
 *
 * @param params JSON data, seen by scripts as {@code world.params}
 * @param unlimitedPools whether every pool is {@link PoolSpec#lifted lifted}, wherever it is declared
 * @param tables rows of JSON data, seen by scripts as {@code world.tables}
 * @param map its walls are spawned before the actors
 * @param actors spawned in this order at tick 0, once the pools are prewarmed
 * @param files every script that the types name or import, by normalised relative path
 * @param test the one that is played in it, if any
 */
public record WorldSpec(
        long seed,
        int tickRate,
        Bounds bounds,
        Map<String, @Nullable Object> params,
        Map<String, List<Map<String, @Nullable Object>>> tables,
        @Nullable MapSpec map,
        List<TypeSpec> types,
        List<PoolSpec> pools,
        boolean unlimitedPools,
        List<SpawnSpec> actors,
        Map<String, String> files,
        @Nullable TestSpec test) {

    public WorldSpec withUnlimitedPools() {
        return new WorldSpec(seed, tickRate, bounds, params, tables, map, types, pools, true, actors, files, test);
    }

    public WorldSpec withSeed(long newSeed) {
        return new WorldSpec(
                newSeed, tickRate, bounds, params, tables, map, types, pools, unlimitedPools, actors, files, test);
    }

    public WorldSpec withTables(Map<String, List<Map<String, @Nullable Object>>> rows) {
        return new WorldSpec(
                seed, tickRate, bounds, params, rows, map, types, pools, unlimitedPools, actors, files, test);
    }

    public WorldSpec withTest(TestSpec other) {
        return new WorldSpec(
                seed, tickRate, bounds, params, tables, map, types, pools, unlimitedPools, actors, files, other);
    }
}
