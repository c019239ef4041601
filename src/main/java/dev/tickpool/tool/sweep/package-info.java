/**
 * Seeds times varied keys: one row a run, the files that hold rows, and their statistics.
 *
 * <p>A row depends only on its run, never on timing or on the shard, so that any split gives the same bytes.
 */
@NullMarked
package dev.tickpool.tool.sweep;

import org.jspecify.annotations.NullMarked;
