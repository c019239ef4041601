package dev.tickpool.client;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** The files of one resident, which all start with the stem. */
public record Address(Path stem) {
    static final String PID_FILE = ".about";

    static Address ofPidFile(Path file) {
        String name = file.toString();
        return new Address(Path.of(name.substring(0, name.length() - PID_FILE.length())));
    }

    public Path socket() {
        return Path.of(stem + ".sock");
    }

    /** What its JVM prints. */
    public Path log() {
        return Path.of(stem + ".log");
    }

    /** Its process id on one line, and a description on the next. It holds a lock on this file while it lives. */
    public Path pidFile() {
        return Path.of(stem + PID_FILE);
    }

    /** Takes that lock, if it is free, until the channel is closed. */
    public static boolean lock(FileChannel pidFile) throws IOException {
        // Past the text, which Windows would otherwise let nobody read.
        return pidFile.tryLock(Integer.MAX_VALUE, 1, false) != null;
    }
}
