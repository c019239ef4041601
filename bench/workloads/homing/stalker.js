import Missile from "./missile.js";

/** Slows down as it gets near. */
export default class Stalker extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const pace = (140 + distance / 3) / distance;
    this.vx = dx * pace;
    this.vy = dy * pace;
  }
}
