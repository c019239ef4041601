package dev.tickpool.tool.test;

import dev.tickpool.job.Seeds;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.ToolRequest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which tests to play, and how.
 *
 * @param grep text or a regular expression that a test's name must have in it; empty for all
 * @param seeds in place of each test's own
 */
public record TestOptions(String grep, @Nullable Seeds seeds, boolean coverage) {
    public static TestOptions of(ToolRequest request) {
        return new TestOptions(
                Objects.requireNonNullElse(request.text("grep"), ""),
                request.seeds(),
                request.options().get("coverage").or(false, Node::flag));
    }

    public TestOptions withCoverage(boolean wanted) {
        return new TestOptions(grep, seeds, wanted);
    }
}
