/**
 * Searches a range of one key for the value at which a share or a mean meets a target.
 *
 * <p>No seed is played twice, and each round follows from the results before it alone, so the answer does not depend
 * on threads. It assumes nothing of the response but that it only rises or only falls.
 *
 * <p>A search has three steps, and plays three quarters of its runs near the answer:
 *
 * <ol>
 *   <li>Scan. Nine values get 24 runs each. Where they hint at a turn, or all miss the target, more are played. A turn
 *       that is narrower than an eighth of the range can go unseen.
 *   <li>Close in. The interval has every place where a monotonic response could cross the target and still fit the
 *       runs: a likelihood-ratio test on an isotonic fit, which assumes no shape. Each round spreads its runs over the
 *       interval so far, until that holds half as many again as the confirmation will. The value is read off a line
 *       through those runs.
 *   <li>Confirm. Fresh seeds are played at that value. If they miss the target by more than the precision, they join
 *       the search, which tries again, at most twice.
 * </ol>
 */
@NullMarked
package dev.tickpool.tool.tune;

import org.jspecify.annotations.NullMarked;
