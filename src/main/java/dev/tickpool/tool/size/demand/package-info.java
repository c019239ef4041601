/**
 * What a stream of spawns and returns says of a pool: its peak, its leaks, and what each smaller size would cost.
 *
 * <p>It knows neither worlds nor files, so a run and a trace are judged alike. Memory grows with the lives that are
 * active at once, never with the number of events. Times are in seconds.
 *
 * <p>{@code LeakDetector} judges each line that spawns by its lives that are still active at the end. Its yardstick is
 * the pool's longest returned life, leaving out a few rare ones where ten times as many never returned. It passes over
 * the lives that are meant to last, which docs/reference/sizing.md lists.
 *
 * <ul>
 *   <li>A line leaks if three of its lives are twice as old as the yardstick, or if one is five times as old and others
 *       from that line did return. With few returned lives they must be older still. They must also have lasted a tenth
 *       of the play, or twenty yardsticks. Then all of its lives that are older than the yardstick count.
 *   <li>With fewer than five returns there is no yardstick. A line then leaks if it piles up 30 lives after the
 *       opening, in five or more moments, or if three of its actors are flying on beyond {@code bounds}.
 * </ul>
 */
@NullMarked
package dev.tickpool.tool.size.demand;

import org.jspecify.annotations.NullMarked;
