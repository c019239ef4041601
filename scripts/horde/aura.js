import { Actor, world } from "tickpool";

/** Burns whatever it touches, each time that it ticks. */
export default class Aura extends Actor {
  damage = 0;

  onSpawnFromPool() {
    this.every(5, () => this.grow());
  }

  onTick() {
    for (const zombie of this.overlapping()) zombie.hurtBy(this);
  }

  grow() {
    if (!this.collider) return;
    this.collider.radius += 10;
    world.metrics.set("auraRadius", this.collider.radius);
  }
}
