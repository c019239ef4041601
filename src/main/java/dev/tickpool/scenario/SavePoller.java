package dev.tickpool.scenario;

import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Notices saves by reading the files again and again. Unlike a file system's events, that works for imports in any
 * folder, for editors that save by renaming, and on a container's mounts.
 *
 * @param <V> the files as they were read at one moment
 */
public final class SavePoller<V> {
    private static final Duration PAUSE = Duration.ofMillis(100);

    /** A large scenario is read less often, so that watching it takes at most a tenth of a core. */
    private static final int PAUSE_PER_READ = 10;

    private final Supplier<V> files;
    private final Function<V, Object> contents;
    private Object saved;

    /** The contents of two versions are equal if nothing that matters has changed. */
    public SavePoller(Supplier<V> files, Function<V, Object> contents, V saved) {
        this.files = files;
        this.contents = contents;
        this.saved = contents.apply(saved);
    }

    /** Waits for a new version that reads the same twice in a row, which a half-written file does not. */
    public V next() throws InterruptedException {
        Object before = saved;
        while (true) {
            long start = System.nanoTime();
            V version = files.get();
            Object now = contents.apply(version);
            if (now.equals(before) && !now.equals(saved)) {
                saved = now;
                return version;
            }
            boolean changing = !now.equals(before);
            before = now;
            long pause = changing ? 0 : PAUSE_PER_READ * (System.nanoTime() - start);
            Thread.sleep(Duration.ofNanos(Math.max(PAUSE.toNanos(), pause)));
        }
    }
}
