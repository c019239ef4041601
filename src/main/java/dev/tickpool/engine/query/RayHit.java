package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.Impact;

/** Where a ray first meets a collider, with the collider's normal there. */
public record RayHit(Actor actor, double distance, Impact impact) {}
