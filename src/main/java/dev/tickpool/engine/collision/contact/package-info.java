/**
 * Finds the contacts that begin, go on and end in a move. The {@code BroadPhase} picks pairs that may touch, the {@code
 * NarrowPhase} tests them, and {@code Contacts} keeps what they find.
 *
 * <p>Nothing here runs a hook or changes a move.
 */
@NullMarked
package dev.tickpool.engine.collision.contact;

import org.jspecify.annotations.NullMarked;
