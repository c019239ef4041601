package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.client.Invocation;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/**
 * All that a command knows of whoever typed it. It may run in another process than theirs, and beside other commands,
 * so it takes none of this from the JVM.
 *
 * @param interactive whether the output goes to a terminal
 * @param readerLeft whether whoever read standard output has closed it, as {@code head} does
 * @param folder the working folder, as an absolute path
 */
public record Caller(
        PrintWriter out,
        PrintWriter err,
        boolean interactive,
        BooleanSupplier readerLeft,
        Path folder,
        Map<String, String> environment,
        Interrupts interrupts) {

    /** The output is UTF-8 whatever the locale, so that names survive a pipe. */
    public static Caller of(
            Invocation invocation,
            OutputStream out,
            OutputStream err,
            BooleanSupplier readerLeft,
            Interrupts interrupts) {
        return new Caller(
                new PrintWriter(out, true, UTF_8),
                new PrintWriter(err, true, UTF_8),
                invocation.interactive(),
                readerLeft,
                invocation.folder(),
                invocation.environment(),
                interrupts);
    }

    /** How the caller starts Tickpool, for the commands that reports print. */
    String launcher() {
        return environment.getOrDefault("TICKPOOL_LAUNCHER", "tickpool");
    }

    /** What a command wants done if its caller presses Ctrl-C. */
    public static final class Interrupts {
        private final List<Runnable> actions = new CopyOnWriteArrayList<>();
        private volatile boolean fired;

        /** Closing it withdraws the action. */
        interface Registration extends AutoCloseable {
            @Override
            void close();
        }

        Registration add(Runnable action) {
            actions.addFirst(action);
            return () -> actions.remove(action);
        }

        /** Runs the actions, the latest first, while the command is still running on its own thread. */
        public void fire() {
            fired = true;
            actions.forEach(Runnable::run);
        }

        boolean haveFired() {
            return fired;
        }
    }
}
