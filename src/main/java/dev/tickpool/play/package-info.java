/**
 * One run of a scenario, as every tool sees it. {@link dev.tickpool.play.Play} is the only way in which a tool opens,
 * steps and observes a world, so all of them agree on when a run is over and on what counts as its failure.
 */
@NullMarked
package dev.tickpool.play;

import org.jspecify.annotations.NullMarked;
