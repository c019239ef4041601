/**
 * Plays two scenarios, and finds the first thing in which the records of their fights differ and the line that wrote it.
 *
 * <p>It reads the same record as the digest, at every tick, so whatever changes a run's row is found. Lives are matched
 * by their order of spawning, never by slot.
 */
@NullMarked
package dev.tickpool.tool.diff;

import org.jspecify.annotations.NullMarked;
