import { Actor, world } from "tickpool";

export default class Grenade extends Actor {
  // This runs once for the object, not once for each life. Set it to 0 in onSpawnFromPool too, or declare it in the
  // type's `fields`, and the audit is clean.
  bounces = 0;

  onSpawnFromPool() {
    this.every(0.2, () => this.bounce());
  }

  bounce() {
    world.metrics.add("bounces");
    this.speed /= 2;
    if (++this.bounces < 3) return;
    world.metrics.add("explosions");
    this.release();
  }
}
