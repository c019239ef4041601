package dev.tickpool.script;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/** What the JVM says of a thread's use of the processor, and of the heap. */
final class Usage {
    record Reading(long cpuNanos, long allocatedBytes) {
        Reading since(Reading earlier) {
            return new Reading(cpuNanos - earlier.cpuNanos, allocatedBytes - earlier.allocatedBytes);
        }
    }

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final double NEARLY_FULL = 0.85;

    private Usage() {}

    static Reading of(Thread thread) {
        return new Reading(
                THREADS.getThreadCpuTime(thread.threadId()), THREADS.getThreadAllocatedBytes(thread.threadId()));
    }

    /** Whether what is still reachable nearly fills the heap. It collects to be sure, but only if it looks so. */
    static boolean heapNearlyFull() {
        if (!oldObjectsNearlyFill()) {
            return false;
        }
        System.gc();
        return oldObjectsNearlyFill();
    }

    private static boolean oldObjectsNearlyFill() {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            // Of the heap's pools, only the one for old objects has a usage threshold.
            if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()) {
                MemoryUsage usage = pool.getUsage();
                return usage.getMax() > 0 && usage.getUsed() > NEARLY_FULL * usage.getMax();
            }
        }
        return false;
    }
}
