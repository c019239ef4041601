package dev.tickpool.script;

import dev.tickpool.engine.World;
import dev.tickpool.text.Words;
import java.time.Duration;
import org.graalvm.polyglot.Context;
import org.jspecify.annotations.Nullable;

/**
 * The processor time and allocation that one tick or command of a world may take. The world's thread only says when it
 * starts and stops; the {@link Watchdog} does the measuring, and only of a period that it finds twice in a row.
 */
final class Budget {
    /** Only a world that runs beside its beans meets this, since a runner ends at its first OutOfMemoryError. */
    static final String OUT_OF_MEMORY = "out of memory: an array, a string or the number of actors grows without end,"
            + " or else the JVM needs a larger -Xmx";

    /** How long a cancelled script has to stop before it counts as stuck. */
    private static final Duration GRACE = Duration.ofSeconds(2);

    private final World world;
    private final Context context;
    private Duration cpu;
    private long allocationBytes;
    private @Nullable Thread thread;
    private long period = -1;
    private Usage.@Nullable Reading atStart;
    private long cancelledAt;
    private volatile boolean cancelled;

    Budget(World world, Context context) {
        this.world = world;
        this.context = context;
        cpu = world.limits().tickCpu();
        allocationBytes = world.limits().tickAllocationBytes();
    }

    synchronized void set(Duration newCpu, long newAllocationBytes) {
        cpu = newCpu;
        allocationBytes = newAllocationBytes;
    }

    synchronized void start() {
        thread = Thread.currentThread();
        Watchdog.watch(this);
    }

    synchronized void stop() {
        thread = null;
        Watchdog.release(this);
    }

    /** Does work that no tick or command should pay for, such as compiling. A new period starts after it. */
    void excuse(Runnable work) {
        boolean watched = isWatched();
        stop();
        work.run();
        world.fuse().renew();
        if (watched) {
            start();
        }
    }

    private synchronized boolean isWatched() {
        return thread != null;
    }

    boolean cancelled() {
        return cancelled;
    }

    /** Called by the watchdog. */
    synchronized void inspect() {
        if (thread == null) {
            return;
        }
        if (cancelled) {
            abandonIfStuck(thread);
        } else if (period != world.fuse().period()) {
            period = world.fuse().period();
            atStart = null;
        } else if (atStart == null) {
            atStart = Usage.of(thread);
        } else {
            judge(Usage.of(thread).since(atStart));
        }
    }

    private void judge(Usage.Reading used) {
        if (used.cpuNanos() > cpu.toNanos()) {
            cancel("one tick or command took more than " + Words.number(cpu.toMillis() / 1000.0)
                    + " s of processor time (the limit 'tickCpu'): a loop may never end");
        } else if (used.allocatedBytes() > allocationBytes) {
            cancel("one tick or command allocated more than " + (allocationBytes >> 20)
                    + " MB of memory (the limit 'tickAllocationBytes'): something may grow without end");
        }
    }

    private void cancel(String reason) {
        world.fuse().exhaust(reason);
        cancelled = true;
        cancelledAt = System.nanoTime();
        // Closing waits for the script to stop, which may be never.
        Thread.ofPlatform().name("script-cancel").daemon().start(() -> context.close(true));
    }

    private void abandonIfStuck(Thread stuck) {
        if (System.nanoTime() - cancelledAt > GRACE.toNanos() && stuck instanceof SimulationThreads.Worker worker) {
            worker.abandon(Scripts.errorOf(world, world.fuse().exhaust("the script could not be stopped")));
            stop();
        }
    }
}
