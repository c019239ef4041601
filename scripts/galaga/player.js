import { Actor, world } from "tickpool";
import { spread } from "tickpool/patterns";

export const SPEED = 180;
const FIELD = { minX: -220, maxX: 220, minY: -160, maxY: 0 };
const SHIELD_SECONDS = 2;

/** @typedef {{ left?: boolean, right?: boolean, up?: boolean, down?: boolean, fire?: boolean }} Keys */

export default class Player extends Actor {
  lives = 0;

  onSpawnFromPool() {
    world.metrics.set("playerHits", 0);
    this.every(0.04, () => {
      if (this.keys().fire) this.fire();
    });
  }

  onTick() {
    const { left, right, up, down } = this.keys();
    this.vx = SPEED * axis(left && this.x > FIELD.minX, right && this.x < FIELD.maxX);
    this.vy = SPEED * axis(down && this.y > FIELD.minY, up && this.y < FIELD.maxY);
  }

  onHit() {
    world.metrics.add("playerHits");
    if (--this.lives === 0) world.stop("defeat");
    this.collisionEnabled = false;
    this.after(SHIELD_SECONDS, () => {
      this.collisionEnabled = true;
    });
  }

  /** @returns {Keys} */
  keys() {
    return Object.keys(world.input).length > 0 ? world.input : this.component("radar").advice;
  }

  fire() {
    // The middle shot goes first, so that it is the side shots that a nearly empty pool refuses.
    const gun = this.pool("gun");
    gun.spawn({ x: this.x, y: this.y, angle: 90 });
    spread(gun, this, { count: 2, arc: 36, angle: 90 });
  }
}

/**
 * @param {boolean | undefined} less
 * @param {boolean | undefined} more
 */
function axis(less, more) {
  return (more ? 1 : 0) - (less ? 1 : 0);
}
