import Missile from "./missile.js";

/** Blends its velocity towards the target. */
export default class Drifter extends Missile {
  /** @param {number} dt */
  onTick(dt) {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    this.vx += ((dx * 220) / distance - this.vx) * 4 * dt;
    this.vy += ((dy * 220) / distance - this.vy) * 4 * dt;
  }
}
