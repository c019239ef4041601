/**
 * Work that takes many runs: numbered units, the runners that play them side by side, and the service's queue.
 *
 * <p>No world outlives its unit. Only plain records cross to a runner and back.
 */
@NullMarked
package dev.tickpool.job;

import org.jspecify.annotations.NullMarked;
