import Missile from "./missile.js";

/** Gains speed all the way. */
export default class Sprinter extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const pace = Math.min(400, 50 + 2 * this.age++) / distance;
    this.vx = dx * pace;
    this.vy = dy * pace;
  }
}
