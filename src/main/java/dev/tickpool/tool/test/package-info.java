/**
 * {@code tickpool test}. Each file is first loaded to learn its tests, and each test is then played in a world of its
 * own for each seed. A test is a key of that world's scenario, which is how {@code run} and the viewer replay it.
 *
 * <p>{@code script/ScriptTest} steps a test at the end of each tick. So this package only finds tests and folds their
 * runs, and the debugger and the journal replay one without knowing of it. A test's {@code expect} is our own, since
 * Jest's needs Node's modules and every world would have to load it; {@code MatchersTest} holds it against Jest's.
 */
@NullMarked
package dev.tickpool.tool.test;

import org.jspecify.annotations.NullMarked;
