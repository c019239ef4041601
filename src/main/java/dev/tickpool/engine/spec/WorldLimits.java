package dev.tickpool.engine.spec;

import java.time.Duration;

/**
 * What one world may use.
 *
 * @param actors active and idle together
 * @param timers timers and waiting coroutines
 * @param logLines lines kept; older ones are dropped
 * @param logLineLength characters kept of one line
 * @param events events kept; older ones are dropped
 * @param metrics distinct metric names
 * @param outputValues values in {@code world.output}, or in one actor's state
 * @param tickCpu processor time for one tick or command
 * @param tickAllocationBytes bytes allocated in one tick or command
 */
public record WorldLimits(
        int actors,
        int poolSize,
        int timers,
        int logLines,
        int logLineLength,
        int events,
        int metrics,
        int outputValues,
        Duration tickCpu,
        long tickAllocationBytes) {

    public static final WorldLimits DEFAULT = new WorldLimits(
            2_000_000, 2_000_000, 1_000_000, 10_000, 2_000, 16_384, 10_000, 1_000_000, Duration.ofSeconds(5), 1L << 30);
}
