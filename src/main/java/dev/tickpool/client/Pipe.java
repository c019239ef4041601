package dev.tickpool.client;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Set;

/** Standard output or error. A reader that leaves early, as {@code head} does, is no failure. A full disk is one. */
public final class Pipe extends FileOutputStream {
    public static final String NOT_WRITTEN = "standard output could not be written";

    /** Java tells this only by the system's words. */
    private static final Set<String> READER_LEFT =
            Set.of("Broken pipe", "The pipe is being closed", "The pipe has been ended");

    private volatile boolean readerLeft;

    public Pipe(FileDescriptor stream) {
        super(stream);
    }

    /** It shows only once a write has found the pipe closed. */
    public boolean readerLeft() {
        return readerLeft;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            if (!READER_LEFT.contains(String.valueOf(e.getMessage()))) {
                throw e;
            }
            readerLeft = true;
        }
    }
}
