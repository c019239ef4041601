package dev.tickpool.cli;

import dev.tickpool.client.Residents;
import dev.tickpool.report.TerminalText;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The commands that are about the resident processes themselves. */
final class ResidentCommands {
    private ResidentCommands() {}

    /** {@code tickpool status}. */
    @Command(name = "status", description = "Lists the resident processes that keep your commands quick.")
    static final class Status implements Callable<Integer> {
        @Mixin
        private Terminal terminal;

        @Override
        public Integer call() throws IOException {
            return forEach(terminal, resident -> "running: " + name(resident));
        }
    }

    /** {@code tickpool stop}. */
    @Command(name = "stop", description = "Ends your resident processes. The next command starts a new one.")
    static final class Stop implements Callable<Integer> {
        @Mixin
        private Terminal terminal;

        @Override
        public Integer call() throws IOException {
            return forEach(terminal, resident -> {
                resident.stop();
                return "stopped: " + name(resident);
            });
        }
    }

    private static int forEach(Terminal terminal, Function<Residents.Running, String> report) throws IOException {
        List<Residents.Running> residents = Residents.find(terminal.caller().environment());
        residents.forEach(resident -> terminal.out().println(report.apply(resident)));
        if (residents.isEmpty()) {
            terminal.out().println("There is no resident process.");
        }
        return ExitStatus.FINE;
    }

    private static String name(Residents.Running resident) {
        return "pid " + resident.process().pid() + ", " + TerminalText.plain(resident.description());
    }
}
