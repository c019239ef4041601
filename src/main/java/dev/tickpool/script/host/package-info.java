/**
 * What scripts can ask of the engine. Each call is declared once, in {@link dev.tickpool.script.graal.boundary.Calls}: either as
 * a member that scripts use as it is, or for the JavaScript runtime, where that has work of its own to do first. An
 * actor comes in as its handle, where -1 is none, and goes out as its object.
 */
@NullMarked
package dev.tickpool.script.host;

import org.jspecify.annotations.NullMarked;
