package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;

/** Where a ray, or the position of a shape that is cast, is as it first meets a collider, with that one's normal. */
public record RayHit(Actor actor, double distance, Impact impact) {}
