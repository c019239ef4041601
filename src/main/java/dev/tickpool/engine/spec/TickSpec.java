package dev.tickpool.engine.spec;

import dev.tickpool.api.TickGroup;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a tick function starts each life with.
 *
 * @param endGroup null follows {@code group}
 * @param interval seconds; 0 is every tick
 */
public record TickSpec(TickGroup group, @Nullable TickGroup endGroup, double interval, boolean enabled) {
    public static final TickSpec DEFAULT = new TickSpec(TickGroup.PRE_PHYSICS, null, 0, true);
}
