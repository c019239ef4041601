/**
 * Traces, the logs of a game's spawns and returns: writing one of a run, and sizing pools from them.
 *
 * <p>A trace is read once, from its top, and never held: memory goes with the lives that are active at once.
 */
@NullMarked
package dev.tickpool.tool.size.trace;

import org.jspecify.annotations.NullMarked;
