/** Finds ways round the colliders of a world. */
@NullMarked
package dev.tickpool.engine.path;

import org.jspecify.annotations.NullMarked;
