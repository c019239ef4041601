/** A game's own actors, written in Java. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
