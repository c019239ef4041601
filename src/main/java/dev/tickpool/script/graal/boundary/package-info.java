/** Calls between Java and scripts in both directions, and the arrays that they share. None of it goes through interop. */
@NullMarked
package dev.tickpool.script.graal.boundary;

import org.jspecify.annotations.NullMarked;
