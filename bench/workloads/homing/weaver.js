import Missile from "./missile.js";

/** Slants left and right in turn. */
export default class Weaver extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const slant = this.age++ % 40 < 20 ? 0.7 : -0.7;
    this.vx = ((dx - dy * slant) * 190) / distance;
    this.vy = ((dy + dx * slant) * 190) / distance;
  }
}
