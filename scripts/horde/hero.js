import { Actor, world } from "tickpool";
import { aimed } from "tickpool/patterns";

export default class Hero extends Actor {
  onSpawnFromPool() {
    this.every(0.1, () => aimed(this.pool("bolts"), this, world.nearest(this, "Zombie")));
  }

  /** @param {Actor} zombie */
  onHit(zombie) {
    world.metrics.add("bites");
    zombie.release();
  }
}
