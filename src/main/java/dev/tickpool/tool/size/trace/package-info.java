/**
 * Sizes pools from traces, the logs of a real game's spawns and returns.
 *
 * <p>A trace is read once, from its top, and never held: memory goes with the lives that are active at once.
 */
@NullMarked
package dev.tickpool.tool.size.trace;

import org.jspecify.annotations.NullMarked;
