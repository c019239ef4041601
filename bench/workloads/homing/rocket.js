import Missile from "./missile.js";

/** Thrusts at the target, against drag. */
export default class Rocket extends Missile {
  /** @param {number} dt */
  onTick(dt) {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const thrust = (900 * dt) / distance;
    this.vx = this.vx * 0.93 + dx * thrust;
    this.vy = this.vy * 0.93 + dy * thrust;
  }
}
