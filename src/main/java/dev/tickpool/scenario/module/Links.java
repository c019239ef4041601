package dev.tickpool.scenario.module;

import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows linked files and folders, so that each module has one path. A link is one of a world's files: its name ends in
 * {@code @}, as {@code ls -F} shows it, and its text is the path that it leads to from the scenario's folder.
 *
 * @param files gives the text at a path, or null
 * @param inHand whether the world has the file at a path already, which is then taken as it is
 */
public record Links(Function<String, @Nullable String> files, Predicate<String> inHand) {
    public static final String MARK = "@";

    /** As many as Linux follows. */
    private static final int MOST_HOPS = 40;

    /** The path with no link on its way. There need be no such file. */
    public String real(String path) {
        String at = path;
        for (int hop = 0; hop < MOST_HOPS && !inHand.test(at); hop++) {
            String next = pastFirstLink(at);
            if (next == null) {
                break;
            }
            at = next;
        }
        return at;
    }

    private @Nullable String pastFirstLink(String path) {
        for (int end = 1; end <= path.length(); end++) {
            boolean endsStep = end == path.length() || path.charAt(end) == '/';
            String target =
                    endsStep && !path.startsWith("..", end - 2) ? files.apply(path.substring(0, end) + MARK) : null;
            if (target != null) {
                return FilePaths.normalise(target + path.substring(end));
            }
        }
        return null;
    }
}
