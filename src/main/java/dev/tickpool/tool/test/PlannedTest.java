package dev.tickpool.tool.test;

import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Seeds;
import dev.tickpool.script.DeclaredTest;
import org.jspecify.annotations.Nullable;

/**
 * A test that has been found, and either how it is played or why it cannot be.
 *
 * @param setup null if it is skipped, or has a {@code fault}
 * @param fault what is wrong with its options
 */
public record PlannedTest(
        String file,
        DeclaredTest declared,
        TestCommandLine command,
        @Nullable Setup setup,
        @Nullable String fault) {
    /** A test's world, and the seeds that it is played with. */
    public record Setup(Stage stage, WorldSpec world, Seeds seeds) {}

    public String name() {
        return declared.name();
    }

    int runs() {
        return setup == null ? 0 : setup.seeds().count();
    }
}
