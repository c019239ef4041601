/**
 * Turns a designer's sheet into rows of typed cells. Where a sheet could be read in two ways it is refused, with the
 * file, the row, the column, the cause and the key that settles it. No row of data is left out unless a key says so.
 */
@NullMarked
package dev.tickpool.scenario.table;

import org.jspecify.annotations.NullMarked;
