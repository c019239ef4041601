/**
 * Shortest paths. One is like a string pulled tight: straight legs, and between them arcs round the corners of obstacles.
 * The graph of those legs is worked out only as far as searches need it, and kept until the ground near it changes.
 */
@NullMarked
package dev.tickpool.engine.path.graph;

import org.jspecify.annotations.NullMarked;
