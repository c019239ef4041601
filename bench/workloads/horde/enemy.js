import { Actor, world } from "tickpool";

export default class Enemy extends Actor {
  jostled = 0;

  onSpawnFromPool() {
    this.jostled = 0;
  }

  onTick() {
    const tower = world.nearest(this, "Tower");
    if (!tower) return;
    const crowd = world.within(this, 50, "Enemy").length;
    this.jostled += crowd;
    const dx = tower.x - this.x;
    const dy = tower.y - this.y;
    const pace = 60 / (1 + crowd / 4) / (Math.sqrt(dx * dx + dy * dy) + 1);
    this.vx = dx * pace;
    this.vy = dy * pace;
  }

  /** @param {string} cause */
  onReturnToPool(cause) {
    if (cause !== "prewarm") world.metrics.add("neighbours", this.jostled);
  }
}
