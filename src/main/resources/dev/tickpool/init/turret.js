import { Actor, world } from "tickpool";
import { spread } from "tickpool/patterns";

export default class Turret extends Actor {
  // Each life starts here. The object is reused, so this is also the place to reset its own fields.
  onSpawnFromPool() {
    this.every(0.1, () => this.fire());
  }

  /** @param {number} dt */
  onTick(dt) {
    this.angle += 45 * dt;
  }

  fire() {
    spread(world.pool("shots"), this, { count: world.params.ways, arc: 40 });
    world.metrics.add("volleys");
  }
}
