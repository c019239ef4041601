package dev.tickpool.world.journal;

/**
 * Where a fork branched off.
 *
 * @param world the id of the world that was forked, which may since have been deleted
 */
public record ForkOrigin(String world, long tick) {}
