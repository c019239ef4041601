/**
 * World time, and what is set to happen later: timers, coroutines and the ends of life spans.
 *
 * <p>Time is a whole number of units, so nothing drifts. What is set in a tick never happens in that tick, but a timer
 * that has fallen behind catches up within one.
 *
 * <p>A wait is filed under the tick in which it falls due, so setting and cancelling take constant time. It is also
 * kept in its life's {@code OwnTime}, from which a change of time scale files it anew.
 */
@NullMarked
package dev.tickpool.engine.timer;

import org.jspecify.annotations.NullMarked;
