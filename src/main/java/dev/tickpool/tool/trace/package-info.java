/** The trace format: a play's spawns and returns as rows. {@code run --trace} writes it, and {@code size} reads it. */
@NullMarked
package dev.tickpool.tool.trace;

import org.jspecify.annotations.NullMarked;
