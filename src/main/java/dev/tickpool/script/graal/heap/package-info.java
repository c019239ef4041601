/**
 * Reads scripts' objects, and never runs their code: no getter, iterator or {@code toJSON}.
 *
 * <p>{@code Members} says what an object holds, and {@code Walk} follows that downwards. An actor's state, the fields
 * in the record of a fight, and the cells that the audit puts back are all views of those two.
 */
@NullMarked
package dev.tickpool.script.graal.heap;

import org.jspecify.annotations.NullMarked;
