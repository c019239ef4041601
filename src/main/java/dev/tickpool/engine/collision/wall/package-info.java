/**
 * Keeps actors out of those that block them, by bending a move before it is made. Start at {@code Walls}.
 *
 * <p>A type's moves are settled after those of its blockers, and types that block one another move together, as a {@code
 * Crowd}. Each touch of a blocker is noted as a contact, and no hook runs.
 */
@NullMarked
package dev.tickpool.engine.collision.wall;

import org.jspecify.annotations.NullMarked;
