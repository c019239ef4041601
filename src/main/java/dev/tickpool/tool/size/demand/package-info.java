/**
 * What a stream of spawns and returns says of a pool: its peak, its leaks, and what each smaller size would cost.
 *
 * <p>It knows neither worlds nor files, so a run and a trace are judged alike. Memory grows with the lives that are
 * active at once, never with the number of events. Times are in seconds.
 */
@NullMarked
package dev.tickpool.tool.size.demand;

import org.jspecify.annotations.NullMarked;
