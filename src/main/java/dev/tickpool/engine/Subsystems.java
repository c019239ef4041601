package dev.tickpool.engine;

import dev.tickpool.engine.collision.Collisions;
import dev.tickpool.engine.pool.Pools;
import dev.tickpool.engine.tick.Scheduler;
import dev.tickpool.engine.timer.Timers;

/** What makes the main parts of each world. In the service each factory is a bean. */
public record Subsystems(
        Pools.Factory pools, Scheduler.Factory scheduler, Timers.Factory timers, Collisions.Factory collisions) {

    public static Subsystems standard() {
        return new Subsystems(Pools::new, Scheduler::new, Timers::new, Collisions::new);
    }
}
