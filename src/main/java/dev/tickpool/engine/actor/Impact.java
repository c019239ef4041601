package dev.tickpool.engine.actor;

/**
 * A contact's beginning, as one side of it sees it.
 *
 * @param x where this actor was at that moment, with {@code y} and {@code z}
 * @param normalX a unit vector from the other towards this actor, with {@code normalY} and {@code normalZ}
 */
public record Impact(double x, double y, double z, double normalX, double normalY, double normalZ) {}
