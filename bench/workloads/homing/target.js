import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

/** Calls up the missiles, and then flies in a circle. */
export default class Target extends Actor {
  onSpawnFromPool() {
    let spawned = 0;
    for (const type of world.params.types) {
      for (let i = 0; i < world.params.each; i++) {
        world.spawn(type, { ...scatter(++spawned, 3000), args: { target: this } });
      }
    }
  }

  onTick() {
    this.vx = -100 * Math.sin(world.time);
    this.vy = 100 * Math.cos(world.time);
  }
}
