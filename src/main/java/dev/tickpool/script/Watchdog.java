package dev.tickpool.script;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;

/** The one thread that looks at the budgets of all worlds that are running. */
final class Watchdog {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(10);
    private static final Set<Budget> RUNNING = ConcurrentHashMap.newKeySet();

    static {
        Thread.ofPlatform().name("script-watchdog").daemon().start(Watchdog::patrol);
    }

    private Watchdog() {}

    static void watch(Budget budget) {
        RUNNING.add(budget);
    }

    static void release(Budget budget) {
        RUNNING.remove(budget);
    }

    private static void patrol() {
        while (true) {
            LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            try {
                RUNNING.forEach(Budget::inspect);
            } catch (OutOfMemoryError _) {
                // The script that filled the heap gets the same error, and the next look will have room.
            }
        }
    }
}
