import Missile from "./missile.js";

/** Flies straight at the target. */
export default class Chaser extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const pace = 200 / distance;
    this.vx = dx * pace;
    this.vy = dy * pace;
  }
}
