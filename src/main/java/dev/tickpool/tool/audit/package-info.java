/**
 * Finds what scripts carry from one life to the next, by what they do with it. Start at {@code SeedAudit}.
 *
 * <p>A scenario is played in variants, two at a time, each under a {@code ScriptWatch} that is told of every read and
 * write. What a watch sees is a finding only if it is a plain use of an ended life, or makes the two variants differ.
 */
@NullMarked
package dev.tickpool.tool.audit;

import org.jspecify.annotations.NullMarked;
