package dev.tickpool.engine.report;

import dev.tickpool.engine.spec.PoolSpec;

/**
 * A pool's counters. For an owner pool ({@code Player.gun}) they are sums over the owners, but {@code peakActive} is
 * the highest that any one owner reached.
 *
 * @param spec as it is in force, and for one owner
 * @param peakTick the tick in which {@code peakActive} was first reached
 * @param owners how many actors have this pool; 0 for a world pool
 */
public record PoolReport(
        PoolSpec spec,
        int size,
        int active,
        int idle,
        int peakActive,
        long peakTick,
        long spawned,
        long returned,
        long recycled,
        long refused,
        long doubleReturns,
        int owners) {

    public String name() {
        return spec.name();
    }
}
