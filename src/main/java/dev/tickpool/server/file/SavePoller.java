package dev.tickpool.server.file;

import java.time.Duration;
import java.util.function.Supplier;

/**
 * Notices saves by reading the files again and again. Unlike a file system's events, that works for imports in any
 * folder, for editors that save by renaming, and on a container's mounts.
 */
final class SavePoller {
    private static final Duration PAUSE = Duration.ofMillis(100);

    /** A large scenario is read less often, so that watching it takes at most a tenth of a core. */
    private static final int PAUSE_PER_READ = 10;

    private final Supplier<FileVersion> files;
    private FileVersion saved;

    SavePoller(Supplier<FileVersion> files, FileVersion saved) {
        this.files = files;
        this.saved = saved;
    }

    /** Waits for a new version that reads the same twice in a row, which a half-written file does not. */
    FileVersion next() throws InterruptedException {
        FileVersion before = saved;
        while (true) {
            long start = System.nanoTime();
            FileVersion now = files.get();
            if (same(now, before) && !same(now, saved)) {
                saved = now;
                return now;
            }
            before = now;
            Thread.sleep(Duration.ofNanos(Math.max(PAUSE.toNanos(), PAUSE_PER_READ * (System.nanoTime() - start))));
        }
    }

    private static boolean same(FileVersion one, FileVersion other) {
        return one.fingerprint().equals(other.fingerprint());
    }
}
