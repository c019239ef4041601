package dev.tickpool.play;

import dev.tickpool.text.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The commands by which a user plays one of a tool's runs again, ready to paste into a shell.
 *
 * @param launcher how the user starts Tickpool
 * @param isFile false for a git revision, which only {@code diff} can play
 * @param sets the values of {@code --set}, in order
 */
public record Rerun(
        String launcher,
        String file,
        boolean isFile,
        List<String> sets,
        @Nullable Long ticks) {
    public static Rerun of(String launcher, String file) {
        // A name that starts with a dash would be taken for an option.
        return new Rerun(launcher, file.startsWith("-") ? "./" + file : file, true, List.of(), null);
    }

    public static Rerun ofRevision(String launcher, String name) {
        return new Rerun(launcher, name, false, List.of(), null);
    }

    public Rerun with(String assignment) {
        return new Rerun(
                launcher,
                file,
                isFile,
                Stream.concat(sets.stream(), Stream.of(assignment)).toList(),
                ticks);
    }

    public Rerun endingAt(long tick) {
        return new Rerun(launcher, file, isFile, sets, tick);
    }

    /** Plays that seed, with these further values of {@code --set}. */
    public String run(long seed, List<String> varied) {
        List<String> words = runWords(seed);
        varied.forEach(assignment -> add(words, "--set", assignment));
        return ShellWords.join(words);
    }

    /** Opens the viewer at that tick, with the actor selected. */
    public String viewer(long seed, long tick, @Nullable Long actor) {
        List<String> words = words("serve");
        add(words, "--seed", seed);
        add(words, "--tick", tick);
        add(words, "--actor", actor);
        return ShellWords.join(words);
    }

    /** Stops in the debugger at the start of that tick, or where that actor runs that line in it. */
    public String debugger(long seed, long tick, @Nullable SourceLine line, @Nullable Long actor) {
        List<String> words = runWords(seed);
        words.add("--debug");
        add(words, "--break-at", tick);
        add(words, "--break-line", line);
        add(words, "--break-actor", line == null ? null : actor);
        return ShellWords.join(words);
    }

    private List<String> runWords(long seed) {
        List<String> words = words("run");
        add(words, "--ticks", ticks);
        add(words, "--seed", seed);
        return words;
    }

    private List<String> words(String command) {
        var words = new ArrayList<>(List.of(launcher, command, file));
        sets.forEach(assignment -> add(words, "--set", assignment));
        return words;
    }

    private static void add(List<String> words, String option, @Nullable Object value) {
        if (value != null) {
            words.addAll(List.of(option, value.toString()));
        }
    }
}
