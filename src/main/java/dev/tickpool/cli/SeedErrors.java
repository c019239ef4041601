package dev.tickpool.cli;

import dev.tickpool.job.SeedError;
import dev.tickpool.text.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells of the seeds whose runs failed, and how to run one again. */
final class SeedErrors {
    private static final int SHOWN = 3;

    private SeedErrors() {}

    static int report(List<SeedError> errors, ScenarioOptions options, Terminal terminal) {
        terminal.out().flush();
        errors.stream()
                .limit(SHOWN)
                .forEach(error -> Failures.say(terminal.err(), "seed " + error.seed() + ": " + error.error()));
        if (errors.size() > SHOWN) {
            terminal.err().println("... and " + (errors.size() - SHOWN) + " more seeds failed");
        }
        var again = new ArrayList<>(runCommand(options));
        again.addAll(List.of("--seed", Long.toString(errors.getFirst().seed())));
        terminal.err().println("One run, with the pools as configured: " + Terminal.plain(ShellWords.join(again)));
        return ExitStatus.BAD_INPUT;
    }

    /** The command as the caller typed it. */
    static String launcher(Caller caller) {
        return caller.environment().getOrDefault("TICKPOOL_LAUNCHER", "tickpool");
    }

    /** Spelled so that it is not taken for an option. */
    static String argument(Path file) {
        return file.toString().startsWith("-") ? "./" + file : file.toString();
    }

    /** The words of the {@code run} command with the same file and overrides. */
    static List<String> runCommand(ScenarioOptions options) {
        return runCommand(options.caller(), options.file(), options.sets(), options.ticks());
    }

    static List<String> runCommand(Caller caller, Path file, List<String> sets, @Nullable Long ticks) {
        var words = new ArrayList<>(List.of(launcher(caller), "run", argument(file)));
        sets.forEach(assignment -> words.addAll(List.of("--set", assignment)));
        if (ticks != null) {
            words.addAll(List.of("--ticks", ticks.toString()));
        }
        return words;
    }
}
