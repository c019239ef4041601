import Missile from "./missile.js";

/** Aims where the target will be. */
export default class Hunter extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    this.vx = (dx * 180) / distance + this.target.vx;
    this.vy = (dy * 180) / distance + this.target.vy;
  }
}
