/**
 * What a tool has to say, as a {@link dev.tickpool.report.Document}, and the two ways of drawing one: as text for a
 * terminal, and as the HTML that {@code --report} writes and the viewer shows.
 *
 * <p>A document holds users' text as it is. Only the two renderers escape it.
 */
@NullMarked
package dev.tickpool.report;

import org.jspecify.annotations.NullMarked;
