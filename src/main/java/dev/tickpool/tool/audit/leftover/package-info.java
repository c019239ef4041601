/**
 * What a life finds in a reused object, or in its slot's entry of a table, that an earlier life left there. As in
 * MemorySanitizer it is marked, and counts once it is read.
 */
@NullMarked
package dev.tickpool.tool.audit.leftover;

import org.jspecify.annotations.NullMarked;
