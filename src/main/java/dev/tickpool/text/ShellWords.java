package dev.tickpool.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Commands that a user can paste into a POSIX shell, whatever their arguments hold. */
public final class ShellWords {
    private static final Pattern SAFE = Pattern.compile("[\\w./:=,+@%-]+");

    private ShellWords() {}

    public static String join(List<String> words) {
        return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
    }

    private static String quote(String word) {
        return SAFE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
