package dev.tickpool.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A test as its file declares it, with the options of the groups around it.
 *
 * @param scenario a path from the test file's folder; null for the nearest
 * @param sets as {@code --set} takes them
 * @param script where its body is written, and {@code line} in that; null for a body that is not the user's
 */
public record DeclaredTest(
        String name,
        boolean skipped,
        @Nullable String scenario,
        List<String> sets,
        @Nullable String seeds,
        @Nullable String script,
        int line) {}
