/**
 * Searches a range of one key for the value at which a share or a mean meets a target.
 *
 * <p>No seed is played twice, and each round follows from the results before it alone, so the answer does not depend
 * on threads. It assumes nothing of the response but that it only rises or only falls.
 */
@NullMarked
package dev.tickpool.tool.tune;

import org.jspecify.annotations.NullMarked;
