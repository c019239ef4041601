package dev.tickpool.cli;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Document;
import dev.tickpool.report.TerminalText;
import dev.tickpool.runner.Runners;
import dev.tickpool.text.Json;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A mixin that gives a command its output, and all else that it knows of its {@link Caller}. */
@Command
final class Terminal {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private boolean noticeGiven;

    PrintWriter out() {
        return command.commandLine().getOut();
    }

    PrintWriter err() {
        return command.commandLine().getErr();
    }

    /** Where to read or write a path that the caller typed. Messages go on showing it as it was typed. */
    Path file(Path typed) {
        return caller().folder().resolve(typed);
    }

    @Nullable
    String env(String name) {
        return caller().environment().get(name);
    }

    /** The action runs on another thread, just before Ctrl-C ends the command. */
    Caller.Interrupts.Registration onInterrupt(Runnable action) {
        return caller().interrupts().add(action);
    }

    Caller caller() {
        return Commands.callerOf(command);
    }

    Runners runners() {
        return Commands.runnersOf(command);
    }

    ParallelRuns runs(int threads) {
        return new ParallelRuns(runners(), threads, WorldLimits.DEFAULT, new ProgressBar(caller()));
    }

    /** Says once that scripts are not compiled, unless the user asked for that. It waits for a runner to start. */
    void noticeIfInterpreted(Runners runners) {
        if (!noticeGiven && !"off".equals(env("TICKPOOL_JIT")) && !runners.compiles()) {
            noticeGiven = true;
            warn("the JIT cannot run on this JVM, so scripts are interpreted: the same results, far slower."
                    + " A current Temurin or OpenJDK 25 can run it.");
        }
    }

    /** A document as text, and anything else as JSON. */
    void print(Object report) {
        if (report instanceof Document document) {
            TerminalText.print(document, out());
        } else {
            out().println(Json.pretty(report));
            out().flush();
        }
    }

    boolean wasGiven(String option) {
        return command.commandLine().getParseResult().hasMatchedOption(option);
    }

    void warn(String message) {
        say("warning: " + message);
    }

    /** One line on standard error. */
    void say(String line) {
        err().println(TerminalText.plain(line));
        err().flush();
    }
}
