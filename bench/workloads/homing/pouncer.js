import Missile from "./missile.js";

/** Creeps, and then leaps. */
export default class Pouncer extends Missile {
  onTick() {
    const dx = this.target.x - this.x;
    const dy = this.target.y - this.y;
    const distance = Math.sqrt(dx * dx + dy * dy);
    if (distance < 20) return this.strike();
    const pace = (distance < 150 ? 420 : 150) / distance;
    this.vx = dx * pace;
    this.vy = dy * pace;
  }
}
