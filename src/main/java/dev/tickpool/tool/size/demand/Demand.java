package dev.tickpool.tool.size.demand;

import org.jspecify.annotations.Nullable;

/**
 * What one play asked of one pool.
 *
 * @param peak the most that one owner had active
 * @param peakTick when that was first reached, as is {@code peakTime}
 * @param returned how many lives ended
 */
public record Demand(
        int peak,
        long peakTick,
        double peakTime,
        long returned,
        PoolUse use,
        Cost cost,
        @Nullable Leak leak) {}
