package dev.tickpool.cli;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.Crew;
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

    /** One that does this many runs at once. */
    Crew crew(int threads) {
        return new Crew(runners(), threads, WorldLimits.DEFAULT, Crew.Patience.SHORT);
    }

    /** Says once that scripts are not compiled, unless the user asked for that. It waits for a runner to start. */
    void noticeIfInterpreted(Runners runners) {
        if (!noticeGiven && !"off".equals(env("TICKPOOL_JIT")) && !runners.compiles()) {
            noticeGiven = true;
            warn("the JIT cannot run on this JVM, so scripts are interpreted: the same results, far slower."
                    + " A current Temurin or OpenJDK 25 can run it.");
        }
    }

    void json(@Nullable Object data) {
        out().println(Json.pretty(data));
    }

    void warn(String message) {
        warn(err(), message);
    }

    static void warn(PrintWriter err, String message) {
        err.println("warning: " + plain(message));
    }

    /** Users' text on one line, with control characters spelled out so that they cannot drive the terminal. */
    static String plain(String text) {
        var plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n') {
                plain.append("\\n");
            } else if (c != '\t' && Character.isISOControl(c)) {
                plain.append("\\x%02x".formatted((int) c));
            } else {
                plain.append(c);
            }
        }
        return plain.toString();
    }
}
