package dev.tickpool.cli;

import dev.tickpool.debug.BreakAt;
import dev.tickpool.debug.Debugger;
import dev.tickpool.play.Run;
import dev.tickpool.play.SourceLine;
import dev.tickpool.text.InputError;
import dev.tickpool.tool.run.SingleRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code run --debug}. */
final class DebugOptions {
    /** The launch file that {@code init} writes has it too. */
    private static final int DEFAULT_PORT = 4711;

    private static final int LAST_PORT = 65_535;
    private static final Pattern LINE = Pattern.compile("(.+):([1-9]\\d{0,8})");

    @Option(names = "--debug", description = "Waits for an editor to attach, over the Debug Adapter Protocol.")
    private boolean debug;

    @Option(
            names = "--debug-port",
            paramLabel = "PORT",
            description = "Where it waits, on loopback: " + DEFAULT_PORT + " by default, and any free port for 0.")
    private @Nullable Integer port;

    @Option(names = "--break-at", paramLabel = "TICK", description = "Debugs, but runs to this tick before it stops.")
    private @Nullable Long tick;

    @Option(names = "--break-line", paramLabel = "SCRIPT:LINE", description = "With --break-at, stops at this line.")
    private @Nullable String line;

    @Option(
            names = "--break-actor",
            paramLabel = "ID",
            description = "With --break-line, passes over the line as other actors of its type run it.")
    private @Nullable Long actor;

    boolean wanted() {
        return debug || port != null || tick != null || line != null || actor != null;
    }

    SingleRun.Result run(SingleRun single, Path file, Terminal terminal) {
        BreakAt breakAt = breakAt(single.run());
        int chosen = Objects.requireNonNullElse(port, DEFAULT_PORT);
        if (chosen < 0 || chosen > LAST_PORT) {
            throw new InputError("--debug-port must be from 0 to " + LAST_PORT + ", but is " + chosen);
        }
        Path folder = Objects.requireNonNull(terminal.file(file).normalize().getParent());
        try (var debugger = new Debugger(chosen);
                var _ = terminal.onInterrupt(() -> IOUtils.closeQuietly(debugger))) {
            terminal.say("Waiting for a debugger on " + debugger.address());
            return debugger.run(single, folder, breakAt);
        } catch (BindException taken) {
            throw new InputError("cannot wait for a debugger on port " + chosen + " (" + taken.getMessage()
                    + "): end the other run, or choose another with --debug-port");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable BreakAt breakAt(Run run) {
        if (actor != null && line == null) {
            throw new InputError("--break-actor needs --break-line");
        }
        if (tick == null) {
            if (line != null) {
                throw new InputError("--break-line needs --break-at, for the tick");
            }
            return null;
        }
        RunCommand.requireTick("--break-at", tick, run);
        var parts = line == null ? null : LINE.matcher(line);
        if (parts != null && !parts.matches()) {
            throw new InputError("--break-line takes a script and a line, as in enemy.js:12, but is '" + line + "'");
        }
        return new BreakAt(
                tick, parts == null ? null : new SourceLine(parts.group(1), Integer.parseInt(parts.group(2))), actor);
    }
}
