package dev.tickpool.cli;

import dev.tickpool.server.file.Opening;
import dev.tickpool.server.file.ScenarioFile;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A mixin for {@code serve}: the scenario that the viewer opens on, at which tick, and whether its saves are followed. */
final class FileOptions {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A scenario or BulletML file to open in the viewer.")
    private @Nullable Path file;

    @Option(names = "--watch", description = "Replays FILE each time that it or one of its scripts is saved.")
    private boolean watch;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a key of FILE, as in params.ways=5. May be repeated.")
    private List<String> sets = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "S", description = "The random seed, in place of FILE's.")
    private @Nullable Long seed;

    @Option(names = "--tick", paramLabel = "N", description = "Plays FILE to this tick, and opens it there.")
    private @Nullable Long tick;

    @Option(names = "--actor", paramLabel = "ACTOR", description = "Selects the actor with this id or name.")
    private @Nullable String actor;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    boolean isGiven() {
        return file != null;
    }

    /** What can be refused without the wait for Spring. */
    void check() {
        for (String option : List.of("--watch", "--set", "--seed", "--tick", "--actor")) {
            if (file == null && command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new InputError(option + " needs a scenario, as in: tickpool serve scenario.yaml --watch");
            }
        }
        if (tick != null && tick < 0) {
            throw new InputError("--tick must not be negative, but is " + tick);
        }
        if (file != null && !Files.isRegularFile(file)) {
            String reason = Files.isDirectory(file)
                    ? "this is a folder; name the scenario file in it"
                    : "there is no such file";
            throw new InputError(reason, "", Place.in(file.toString()));
        }
    }

    /** A fault that leaves no world to look at ends the command, unless the next save may mend it. */
    void open(ScenarioFile opener, Terminal terminal) {
        if (file == null) {
            return;
        }
        var overrides = new ArrayList<>(sets);
        if (seed != null) {
            overrides.add("seed=" + seed);
        }
        var moment = tick == null && actor == null ? null : new Opening.Moment(tick == null ? 0 : tick, actor);
        ScenarioFile.State state = opener.open(new Opening(file, watch, overrides, moment));
        if (state.world() == null && !watch) {
            throw new CompletionException(state.error());
        }
        if (watch || state.error() != null) {
            tell(state, "watching", terminal);
        }
        if (watch) {
            opener.watch(saved -> tell(saved, "replayed", terminal));
        }
    }

    private static void tell(ScenarioFile.State state, String done, Terminal terminal) {
        if (state.error() == null) {
            terminal.say(done + " " + state.opening().file());
        } else {
            Failures.say(terminal.err(), String.valueOf(state.error().getMessage()));
        }
        terminal.err().flush();
    }
}
