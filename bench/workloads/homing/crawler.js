import Missile from "./missile.js";

/** Moves along one axis at a time. */
export default class Crawler extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const across = Math.abs(dx) > Math.abs(dy);
    this.vx = across ? Math.sign(dx) * 260.5 : 0;
    this.vy = across ? 0 : Math.sign(dy) * 260.5;
  }
}
