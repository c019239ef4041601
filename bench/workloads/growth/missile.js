import { Actor, world } from "tickpool";

/** Is steered by the engine, in a time of its own that keeps changing. */
export default class Missile extends Actor {
  onSpawnFromPool() {
    world.steer(this, { acceleration: 20, maxSpeed: 100, turnRate: 45 });
    this.every(0.25, () => world.setTimeScale(this, 0.5 + Math.random()));
  }
}
