package dev.tickpool.engine.spec;

import org.jspecify.annotations.Nullable;

/**
 * A test that is part of a world, so that whatever can replay a world can replay the test.
 *
 * @param file among the world's files
 * @param name null to only load the file, with no actors, and learn which tests it has
 * @param optionsApplied whether the world is known to be as the test's own {@code scenario} and {@code set} ask
 */
public record TestSpec(String file, @Nullable String name, boolean optionsApplied) {
    /** The reason with which a test that passes stops its world. */
    public static final String PASSED = "test passed";
}
