package dev.tickpool.tool.tune;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a search.
 *
 * @param result 0 if the run lacks the target's path, as in {@code expect}
 * @param otherPaths in that case, the paths that it has
 */
public record Trial(
        double result,
        @Nullable List<String> otherPaths,
        @Nullable String error) {}
