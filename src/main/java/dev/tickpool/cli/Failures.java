package dev.tickpool.cli;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.play.SourceLine;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.TerminalText;
import dev.tickpool.runner.NoRunner;
import dev.tickpool.runner.Runaway;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Suggestion;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.run.RunDocument;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a message on standard error and status 2. */
final class Failures {
    private static final int LOG_LINES_BEFORE_AN_ERROR = 20;

    /** A mixin with an output that must not go on showing an earlier command's success. */
    interface Listener {
        void failed(String message);
    }

    private Failures() {}

    static int usage(ParameterException error) {
        CommandLine command = error.getCommandLine();
        PrintWriter err = command.getErr();
        say(err, describe(error));
        err.println("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.BAD_INPUT;
    }

    private static String describe(ParameterException error) {
        CommandSpec command = error.getCommandLine().getCommandSpec();
        if (error instanceof UnmatchedArgumentException extra
                && !extra.getUnmatched().isEmpty()) {
            String word = extra.getUnmatched().getFirst();
            if (extra.isUnknownOption()) {
                return Suggestion.unknown(
                        "option",
                        word.replaceFirst("=.*", ""),
                        command.optionsMap().keySet());
            }
            return command.parent() == null
                    ? Suggestion.unknown("command", word, command.subcommands().keySet())
                    : "'" + word + "' is one argument too many";
        }
        return String.valueOf(error.getMessage()).replaceAll("is not an? (long|int)$", "is not a whole number");
    }

    static int report(Throwable error, CommandLine command) {
        PrintWriter err = command.getErr();
        Throwable cause = error.getCause();
        if (cause != null && (error instanceof CompletionException || error instanceof UncheckedIOException)) {
            return report(cause, command);
        }
        Caller caller = Commands.callerOf(command.getCommandSpec());
        ScenarioOptions scenario =
                mixins(command, ScenarioOptions.class).findFirst().orElse(null);
        String message = switch (error) {
            case InputError _, Runaway _, NoRunner _, ScriptError _ -> String.valueOf(error.getMessage());
            case Refusal refusal -> (scenario == null ? "" : scenario.file() + ": ") + refusal.reason();
            case NoSuchFileException file -> typed(caller, file.getFile()) + ": there is no such file or folder";
            case AccessDeniedException file -> typed(caller, file.getFile()) + ": permission is denied";
            case FileAlreadyExistsException file -> typed(caller, file.getFile()) + ": a file is already there";
            case IOException io -> typed(caller, io.getMessage());
            case OutOfMemoryError _ -> "out of memory; give the JVM more, as with JAVA_OPTS=-Xmx8g";
            default -> bug(caller, error);
        };
        if (caller.interrupts().haveFired()) {
            // What fails after Ctrl-C does so because the command is being ended.
            return ExitStatus.BAD_INPUT;
        }
        if (error instanceof ScriptError script) {
            sayWithPlace(err, script, scenario == null ? null : scenario.loaded());
        } else {
            say(err, message);
        }
        try {
            mixins(command, Listener.class).forEach(listener -> listener.failed(message));
        } catch (UncheckedIOException unwritten) {
            say(err, String.valueOf(Objects.requireNonNull(unwritten.getCause()).getMessage()));
        }
        return ExitStatus.BAD_INPUT;
    }

    /** The JDK names a file by the path that it was opened with, which starts with the caller's folder. */
    private static String typed(Caller caller, @Nullable String message) {
        String folder = caller.folder() + File.separator;
        String text = String.valueOf(message);
        return text.startsWith(folder) ? text.substring(folder.length()) : text;
    }

    static int say(PrintWriter err, String message) {
        err.println("error: " + TerminalText.plain(message));
        return ExitStatus.BAD_INPUT;
    }

    private static void sayWithPlace(PrintWriter err, ScriptError error, @Nullable ScenarioInput scenario) {
        SourceLine line = SourceLine.of(error.place());
        var blocks = new Blocks()
                .lines(RunDocument.logLines(error.log(), LOG_LINES_BEFORE_AN_ERROR))
                .gap()
                .text("error: " + error.getMessage())
                .add(
                        scenario == null || line == null
                                ? null
                                : scenario.excerpt(line, error.place().column()))
                .lines(error.place().stack().stream()
                        .map(frame -> "    " + (frame.startsWith("at ") ? "" : "at ") + frame)
                        .toList());
        TerminalText.print(blocks, err);
    }

    private static String bug(Caller caller, Throwable error) {
        if (caller.environment().containsKey("TICKPOOL_DEBUG")) {
            error.printStackTrace(caller.err());
        }
        return "this is a fault in Tickpool: " + error + " (TICKPOOL_DEBUG=1 shows where)";
    }

    private static <T> Stream<T> mixins(CommandLine command, Class<T> type) {
        return command.getCommandSpec().mixins().values().stream()
                .map(CommandSpec::userObject)
                .filter(type::isInstance)
                .map(type::cast);
    }
}
