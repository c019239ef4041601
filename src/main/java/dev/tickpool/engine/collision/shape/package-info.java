/**
 * Colliders in motion: the exact test of a pair over one move, a grid that finds those near a rectangle, and
 * an index that is kept of those that rest.
 *
 * <p>Times run from 0 at a move's start to 1 at its end. Nothing here changes an actor.
 */
@NullMarked
package dev.tickpool.engine.collision.shape;

import org.jspecify.annotations.NullMarked;
