/**
 * The record of what happened in a run, which is the one definition of "the same fight".
 *
 * <p>{@code FightRecord} says what is in it. The digest hashes it, {@code diff}
 * compares two of them value by value, and the audit compares two without their fields. It holds nothing that depends
 * on slots or on how much room a pool has. Users commit digests, so a change to what the record holds, or to how it is
 * hashed, needs a new {@link dev.tickpool.play.fight.FightDigest#PREFIX}.
 */
@NullMarked
package dev.tickpool.play.fight;

import org.jspecify.annotations.NullMarked;
