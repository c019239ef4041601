/**
 * Finds ways round the colliders of a world.
 *
 * <p>{@code ground} grows each obstacle by the walker's footprint, and keeps the sides in a grid. {@code graph} finds
 * the tangents between the arcs round corners, by a scan that shadows cut short, and only where A* asks for them. In
 * {@code walk}, one search from each target serves all of its walkers.
 *
 * <p>So paths are exact for any shape and radius, there is nothing to bake, and a door costs only what is in sight of
 * it. JTS, which the tests check against, would have to grow and join all walls again for each door.
 */
@NullMarked
package dev.tickpool.engine.path;

import org.jspecify.annotations.NullMarked;
