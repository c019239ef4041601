/**
 * {@code tickpool test}. Each file is first loaded to learn its tests, and each test is then played in a world of its
 * own for each seed. A test is a key of that world's scenario, which is how {@code run} and the viewer replay it.
 */
@NullMarked
package dev.tickpool.tool.test;

import org.jspecify.annotations.NullMarked;
