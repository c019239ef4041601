/** Halts and steps scripts for the debugger, and reads the calls that are under way. */
@NullMarked
package dev.tickpool.script.graal.stepper;

import org.jspecify.annotations.NullMarked;
