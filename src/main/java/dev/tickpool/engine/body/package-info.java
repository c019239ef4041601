/**
 * Positions and velocities, in columns that Java's loops and scripts both read in place.
 *
 * <p>An actor keeps its row for good. Loops visit only the runs of active rows, so idle actors cost nothing.
 *
 * <p>Each type has its own {@code double[]} columns, and a two-level bit set gives the runs of active rows. So the move
 * is a loop that the JVM vectorises.
 */
@NullMarked
package dev.tickpool.engine.body;

import org.jspecify.annotations.NullMarked;
