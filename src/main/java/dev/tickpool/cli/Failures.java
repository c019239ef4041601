package dev.tickpool.cli;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.LogLine;
import dev.tickpool.runner.NoRunner;
import dev.tickpool.runner.Runaway;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Suggestion;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a message on standard error and status 2. */
final class Failures {
    private static final int LOG_LINES_BEFORE_AN_ERROR = 20;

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
        ScenarioOptions scenario = scenarioOf(command);
        return switch (error) {
            case InputError input -> say(err, String.valueOf(input.getMessage()));
            case Refusal refusal -> say(err, (scenario == null ? "" : scenario.file() + ": ") + refusal.reason());
            case Runaway _, NoRunner _ -> say(err, String.valueOf(error.getMessage()));
            case ScriptError script -> script(err, script, scenario == null ? null : scenario.loaded());
            case NoSuchFileException file ->
                say(err, typed(caller, file.getFile()) + ": there is no such file or folder");
            case AccessDeniedException file -> say(err, typed(caller, file.getFile()) + ": permission is denied");
            case FileAlreadyExistsException file ->
                say(err, typed(caller, file.getFile()) + ": a file is already there");
            case IOException io -> say(err, typed(caller, io.getMessage()));
            case OutOfMemoryError _ -> say(err, "out of memory; give the JVM more, as with JAVA_OPTS=-Xmx8g");
            default -> bug(caller, error);
        };
    }

    /** The JDK names a file by the path that it was opened with, which starts with the caller's folder. */
    private static String typed(Caller caller, @Nullable String message) {
        String folder = caller.folder() + File.separator;
        String text = String.valueOf(message);
        return text.startsWith(folder) ? text.substring(folder.length()) : text;
    }

    static int say(PrintWriter err, String message) {
        err.println("error: " + Terminal.plain(message));
        return ExitStatus.BAD_INPUT;
    }

    private static int script(PrintWriter err, ScriptError error, @Nullable Draft draft) {
        List<LogLine> log = error.log();
        RunReport.printLog(err, log.subList(Math.max(0, log.size() - LOG_LINES_BEFORE_AN_ERROR), log.size()));
        say(err, String.valueOf(error.getMessage()));
        if (draft != null) {
            Excerpt.print(err, error.place(), draft);
        }
        for (String frame : error.place().stack()) {
            err.println("    " + (frame.startsWith("at ") ? "" : "at ") + Terminal.plain(frame));
        }
        return ExitStatus.BAD_INPUT;
    }

    private static int bug(Caller caller, Throwable error) {
        PrintWriter err = caller.err();
        if (caller.environment().containsKey("TICKPOOL_DEBUG")) {
            error.printStackTrace(err);
        }
        return say(err, "this is a fault in Tickpool: " + error + " (TICKPOOL_DEBUG=1 shows where)");
    }

    private static @Nullable ScenarioOptions scenarioOf(CommandLine command) {
        for (CommandSpec mixin : command.getCommandSpec().mixins().values()) {
            if (mixin.userObject() instanceof ScenarioOptions options) {
                return options;
            }
        }
        return null;
    }
}
