package dev.tickpool;

import dev.tickpool.cli.Commands;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The entry point that {@code bin/tickpool} starts. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // No option is a date or a JDBC object, and picocli would load their classes at every start.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.exit(Commands.execute(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
    }

    /** Whatever the locale, so that names survive a pipe. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new Pipe(stream), true, StandardCharsets.UTF_8);
    }

    /** A reader that leaves early, as {@code head} does, is no failure. A full disk is one. */
    private static final class Pipe extends FileOutputStream {
        Pipe(FileDescriptor stream) {
            super(stream);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            try {
                super.write(bytes, offset, length);
            } catch (IOException e) {
                if (!"Broken pipe".equals(e.getMessage())) {
                    throw e;
                }
            }
        }
    }
}
