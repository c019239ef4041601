/**
 * What Java code sees of a world: {@code Poolable} and the other hooks, and the actor and world that they are given.
 * This package is public, and stays compatible from release to release.
 */
@NullMarked
package dev.tickpool.api;

import org.jspecify.annotations.NullMarked;
