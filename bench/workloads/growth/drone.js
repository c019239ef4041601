import { Actor } from "tickpool";

export default class Drone extends Actor {
  age = 0;

  onSpawnFromPool() {
    this.age = 0;
  }

  /** @param {number} dt */
  onTick(dt) {
    this.age += dt;
    this.vx = 10 * this.age;
  }
}
