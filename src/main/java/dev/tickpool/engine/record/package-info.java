/**
 * What a world keeps beside its actors: events, the log, metrics and random streams. Each is bounded.
 *
 * <p>Events and log lines are kept in rings, so memory stays flat. Only a server's worlds keep drawings, and only those
 * that still show.
 */
@NullMarked
package dev.tickpool.engine.record;

import org.jspecify.annotations.NullMarked;
