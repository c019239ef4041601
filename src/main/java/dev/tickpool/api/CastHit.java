package dev.tickpool.api;

/**
 * The first collider that {@link World#shapeCast} meets.
 *
 * @param position where the shape is as it first touches
 * @param distance how far it has travelled by then
 * @param normal a unit vector out of the collider
 */
public record CastHit(Actor actor, Point position, double distance, Point normal) {}
