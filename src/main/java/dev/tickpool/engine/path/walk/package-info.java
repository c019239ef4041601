/** Walks actors along paths, as {@code world.navigate} asks. */
@NullMarked
package dev.tickpool.engine.path.walk;

import org.jspecify.annotations.NullMarked;
