/** One run, with all that {@code tickpool run} can show of it. Other tools' pages borrow its plots of the pools. */
@NullMarked
package dev.tickpool.tool.run;

import org.jspecify.annotations.NullMarked;
