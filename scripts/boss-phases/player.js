import { Actor, world } from "tickpool";

export default class Player extends Actor {
  onSpawnFromPool() {
    this.every(0.1, () => world.pool("playerShots").spawn({ x: this.x, y: this.y, angle: this.angle }));
  }

  /** @param {Actor} hazard */
  onHit(hazard) {
    world.metrics.add(`hitsBy${hazard.type}`);
  }
}
