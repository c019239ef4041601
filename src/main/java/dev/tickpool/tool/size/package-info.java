/** How big each pool must be: demand is measured with the limits lifted, and the answer is then tried out. */
@NullMarked
package dev.tickpool.tool.size;

import org.jspecify.annotations.NullMarked;
