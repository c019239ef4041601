/**
 * A level seen from above by one walker. Every obstacle is grown by the walker's footprint, so that the walker is a
 * point, and where it may stand or go is a matter of distances to segments.
 */
@NullMarked
package dev.tickpool.engine.path.ground;

import org.jspecify.annotations.NullMarked;
