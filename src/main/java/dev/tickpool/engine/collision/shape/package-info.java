/**
 * Colliders in motion: the exact test of a pair over one move, a grid that finds those near a rectangle, and
 * an index that is kept of those that rest.
 *
 * <p>Times run from 0 at a move's start to 1 at its end. Nothing here changes an actor.
 *
 * <p>A type without a script whose actors all stand still has one {@code RestingIndex}: a tree of their rectangles,
 * which blocking, contacts and collider queries share. So a far wall costs a search nothing, however long it is. Any
 * change to one of those actors changes {@code ActorType.restStamp()}, and that actor is then passed over in the
 * tree and kept in a small second one, until such patches have cost as much as a new tree. A door that moves needs a
 * type of its own.
 */
@NullMarked
package dev.tickpool.engine.collision.shape;

import org.jspecify.annotations.NullMarked;
