package dev.tickpool.server;

import dev.tickpool.engine.spec.WorldLimits;
import java.time.Duration;

/**
 * What a server's worlds may use. The table in docs/reference/operations.md explains each.
 *
 * @param world for the first run of a command
 */
public record ServerLimits(
        WorldLimits world,
        int worlds,
        long ticksPerStep,
        int journalEntries,
        long journalBytes,
        int importBytes,
        int queuedCommands,
        int streams,
        Duration replayTickCpu,
        Duration idleTime,
        int threads) {

    private static final int REPLAY_ALLOCATION_FACTOR = 16;

    /** A tick that once fitted its budget may run cold, or on a slower machine, when it is replayed. */
    WorldLimits replay() {
        return new WorldLimits(
                world.actors(),
                world.poolSize(),
                world.timers(),
                world.logLines(),
                world.logLineLength(),
                world.events(),
                world.metrics(),
                world.outputValues(),
                replayTickCpu,
                Math.min(world.tickAllocationBytes(), Long.MAX_VALUE / REPLAY_ALLOCATION_FACTOR)
                        * REPLAY_ALLOCATION_FACTOR);
    }
}
