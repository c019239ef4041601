package dev.tickpool.world.live;

import dev.tickpool.world.journal.Unavailable;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes worlds out of memory: those that nobody has used for a while, and more when the heap is filling up. */
final class Unloader implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Unloader.class);
    private static final long HEAP_CHECK_MILLIS = 20;
    private static final Duration PAUSE_WHEN_HELPLESS = Duration.ofSeconds(5);

    /** Relief goes on to this share of the limit, or garbage alone would soon call for it again. */
    private static final double RELIEVED = 0.8;

    /** Only the pools of long-lived objects have a usage threshold. */
    private final List<MemoryPoolMXBean> tenured = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .toList();

    private final Collection<LiveWorld> worlds;
    private final ServerLimits limits;
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("tickpool-unloader").daemon().factory());
    private long pausedUntilNanos = System.nanoTime();

    /** @param worlds a view that follows the server's worlds */
    Unloader(Collection<LiveWorld> worlds, ServerLimits limits) {
        this.worlds = worlds;
        this.limits = limits;
        every(Math.clamp(limits.idleTime().toMillis() / 4, 1, 10_000), () -> unloadIdle(limits.idleTime()));
        every(HEAP_CHECK_MILLIS, this::watchHeap);
    }

    private void every(long millis, Runnable check) {
        Runnable guarded = () -> {
            try {
                check.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                // A task that throws is never run again.
                LOG.error("Could not unload worlds", e);
            }
        };
        var _ = clock.scheduleWithFixedDelay(guarded, millis, millis, TimeUnit.MILLISECONDS);
    }

    private void unloadIdle(Duration unusedFor) {
        await(CompletableFuture.allOf(worlds.stream()
                .map(world -> world.unloadIfIdle(unusedFor.toNanos()))
                .toArray(CompletableFuture<?>[]::new)));
    }

    private void watchHeap() {
        if (percentUsed() < limits.heapPercent() || System.nanoTime() - pausedUntilNanos < 0) {
            return;
        }
        if (worlds.stream().allMatch(world -> allocated(world) == 0) || relieved()) {
            return;
        }
        LOG.warn("The heap is {}% full, so worlds are being unloaded", Math.round(percentUsed()));
        unloadIdle(Duration.ZERO);
        var reason = new Unavailable("the heap was nearly full, so the world was unloaded; a script may be leaking"
                + " (the limit 'heapPercent' is " + limits.heapPercent() + ")");
        // The JVM cannot say who holds memory, so whoever allocated most goes first.
        record Suspect(LiveWorld world, long bytes) {}
        List<Suspect> suspects = worlds.stream()
                .map(world -> new Suspect(world, allocated(world)))
                .filter(suspect -> suspect.bytes() > 0)
                .sorted(Comparator.comparingLong(Suspect::bytes).reversed())
                .toList();
        for (Suspect suspect : suspects) {
            if (relieved()) {
                return;
            }
            await(suspect.world().evict(reason));
        }
        if (!relieved()) {
            pausedUntilNanos = System.nanoTime() + PAUSE_WHEN_HELPLESS.toNanos();
        }
    }

    private static long allocated(LiveWorld world) {
        return world.presence().allocatedBytes();
    }

    /** Only a full collection tells what is really held. */
    private boolean relieved() {
        ManagementFactory.getMemoryMXBean().gc();
        return percentUsed() < limits.heapPercent() * RELIEVED;
    }

    private double percentUsed() {
        double percent = 0;
        for (MemoryPoolMXBean pool : tenured) {
            MemoryUsage usage = pool.getUsage();
            long max =
                    usage.getMax() > 0 ? usage.getMax() : Runtime.getRuntime().maxMemory();
            percent = Math.max(percent, 100.0 * usage.getUsed() / max);
        }
        return percent;
    }

    /** Not for long: a world in an endless tick ends only when its own limit stops it. */
    private static void await(CompletableFuture<Void> unloading) {
        unloading.completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
    }

    @Override
    public void close() {
        clock.shutdownNow();
    }
}
