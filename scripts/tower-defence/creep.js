import { Actor, world } from "tickpool";

export default class Creep extends Actor {
  hp = 0;
  pace = 0;
  bounty = 0;
  nextCorner = 0;
  slowUntil = 0;

  onSpawnFromPool() {
    this.nextCorner = 1;
    this.slowUntil = 0;
  }

  onTick() {
    const { road } = world.params;
    const speed = world.time < this.slowUntil ? this.pace / 2 : this.pace;
    if (this.moveToward(road[this.nextCorner], speed) && ++this.nextCorner === road.length) {
      world.stop("breached");
      this.release();
    }
  }

  /** @param {number} seconds */
  slow(seconds) {
    if (world.time >= this.slowUntil) world.metrics.add("slowed");
    this.slowUntil = world.time + seconds;
  }

  /** @param {number} damage */
  hurt(damage) {
    this.hp -= damage;
    if (this.hp > 0) return;
    world.metrics.add("gold", this.bounty);
    this.release();
  }
}
