/**
 * What ticks when: groups, intervals, prerequisites and demotion.
 *
 * <p>The order depends only on settings, type names and ids, never on slots. A tick's schedule is fixed when it
 * begins, and is used again for as long as nothing changes.
 *
 * <p>There is one lane for each part of a type. Depths are resolved without recursion and ordered by a counting sort,
 * so a schedule costs one pass. A changed prerequisite is followed only as far as depths change.
 */
@NullMarked
package dev.tickpool.engine.tick;

import org.jspecify.annotations.NullMarked;
