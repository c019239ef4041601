package dev.tickpool;

import dev.tickpool.cli.Commands;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The entry point that {@code bin/tickpool} starts. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Commands.execute(utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
    }

    /** Whatever the locale, so that names survive a pipe. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
