package dev.tickpool.world.live;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes that a world has allocated since it was loaded: the most that it can hold, and all that a JVM tells. */
final class Footprint {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final AtomicLong bytes = new AtomicLong();

    <T extends @Nullable Object> T measure(Supplier<T> work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        try {
            return work.get();
        } finally {
            bytes.addAndGet(THREADS.getCurrentThreadAllocatedBytes() - before);
        }
    }

    long bytes() {
        return bytes.get();
    }

    void clear() {
        bytes.set(0);
    }
}
