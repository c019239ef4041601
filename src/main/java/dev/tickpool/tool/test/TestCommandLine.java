package dev.tickpool.tool.test;

import dev.tickpool.text.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The command that runs one test alone.
 *
 * @param words those of the command that runs its whole file
 * @param names of the tests in that file
 */
public record TestCommandLine(List<String> words, String name, List<String> names) {
    private static final Pattern SPECIAL = Pattern.compile("[\\\\^$.*+?()\\[\\]{}|]");

    String withSeed(long seed) {
        boolean isEnough = !SPECIAL.matcher(name).find()
                && !name.startsWith("-")
                && names.stream().filter(other -> other.contains(name)).count() == 1;
        var all = new ArrayList<>(words);
        all.addAll(
                List.of("--grep", isEnough ? name : "^" + SPECIAL.matcher(name).replaceAll("\\\\$0") + "$"));
        all.addAll(List.of("--seed", Long.toString(seed)));
        return ShellWords.join(all);
    }
}
