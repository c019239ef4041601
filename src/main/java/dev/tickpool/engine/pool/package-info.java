/**
 * Pools, and the spawns and returns that take slots from them and give them back.
 *
 * <p>Always {@code size = active + idle} and {@code spawned = active + returned}. A slot counts as active until its
 * life has ended and nothing holds it.
 *
 * <p>Idle slots are in a deque or a heap, so no policy of reuse scans for one. Lives are in an array by id, which is
 * swept now and then, so a return searches nothing.
 */
@NullMarked
package dev.tickpool.engine.pool;

import org.jspecify.annotations.NullMarked;
