/**
 * Swept collisions: which colliders touch during a move, and the hooks that are called for it.
 *
 * <p>First {@code wall} bends the moves of blocked actors. Then {@code contact} tests the other pairs along the paths that
 * they really take. Both use the geometry in {@code shape}.
 *
 * <p>All of a tick's contacts are found before any hook runs. Their order depends only on times of impact and ids.
 */
@NullMarked
package dev.tickpool.engine.collision;

import org.jspecify.annotations.NullMarked;
