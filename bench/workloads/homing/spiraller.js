import Missile from "./missile.js";

/** Closes in at a slant. */
export default class Spiraller extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const pace = 190 / distance;
    this.vx = (dx - dy / 2) * pace;
    this.vy = (dy + dx / 2) * pace;
  }
}
