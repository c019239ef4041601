import { Actor, world } from "tickpool";
import { ring } from "tickpool/patterns";

/** Fires `params.volley` shots in every tick, and has a random score for the tools to measure. */
export default class Gun extends Actor {
  onTick() {
    ring(world.pool("shots"), this, { count: world.params.volley });
    world.metrics.add("score", Math.random() * world.params.damage);
  }

  /** A call that throws makes the service roll the world back. */
  jam() {
    throw new Error("jammed");
  }
}
