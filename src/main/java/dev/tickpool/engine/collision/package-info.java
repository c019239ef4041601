/**
 * Swept collisions: which colliders touch during a move, and the hooks that are called for it.
 *
 * <p>First {@code wall} bends the moves of blocked actors. Then {@code contact} tests the other pairs along the paths that
 * they really take. Both use the geometry in {@code shape}.
 *
 * <p>All of a tick's contacts are found before any hook runs. Their order depends only on times of impact and ids.
 *
 * <p>Of two types, the one with fewer actors is kept as targets: in a list, or in a wrapping grid with a bit map of its
 * filled cells. The other type is tested against them a block at a time, just before that block moves, so a bullet is
 * read from memory once a tick. A {@code Crowd} bends many moves side by side, from one touch to the next.
 */
@NullMarked
package dev.tickpool.engine.collision;

import org.jspecify.annotations.NullMarked;
