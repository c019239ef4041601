import { Actor, world } from "tickpool";

/** @import { Hit } from "tickpool" */

export default class Missile extends Actor {
  damage = 0;
  splash = 0;
  /** Degrees a second. */
  agility = 0;
  /** An id names one life. The creep's object would be another creep once its slot is reused. */
  targetId = 0;

  /** @param {{ target?: Actor }} args */
  onSpawnFromPool({ target }) {
    this.targetId = target?.id ?? 0;
  }

  /** @param {number} dt */
  onTick(dt) {
    const target = world.get(this.targetId) ?? this.retarget();
    if (target) this.turnToward(target, this.agility * dt);
  }

  /**
   * @param {Actor} _creep
   * @param {Hit} hit
   */
  onHit(_creep, hit) {
    for (const creep of world.within(hit, this.splash, "Creep")) creep.hurt(this.damage);
  }

  retarget() {
    const target = world.nearest(this, "Creep");
    if (target) {
      this.targetId = target.id;
      world.metrics.add("retargets");
    }
    return target;
  }
}
