/**
 * Finds what scripts carry from one life to the next, by what they do with it. Start at {@code SeedAudit}.
 *
 * <p>A scenario is played in variants, two at a time, each under a {@code ScriptWatch} that is told of every read and
 * write. What a watch sees is a finding only if it is a plain use of an ended life, or makes the two variants differ.
 *
 * <p>There are three variants, which are played tick beside tick:
 *
 * <ul>
 *   <li>Fresh: each life gets a new object, made as its slot's first was, with the fields in {@code keeps} carried
 *       over. It shows each use of an ended life, since a reference stays with its life.
 *   <li>Clean: objects are reused, but put back before each life to what they were made with. Beside the fresh variant,
 *       it shows the references that are mistaken for a slot's next life.
 *   <li>Real: objects are reused as they are. Beside the clean variant, it shows the leftovers that matter.
 * </ul>
 *
 * <p>Only the first difference between two variants is trusted. It is traced to its cause by playing again with fewer
 * fields left over, that cause is cancelled, and the variants start again.
 */
@NullMarked
package dev.tickpool.tool.audit;

import org.jspecify.annotations.NullMarked;
