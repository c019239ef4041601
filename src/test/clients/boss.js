import { Actor } from "tickpool";

// Walks east at a unit a tick, flees west at half health, and dies at none.
export default class Boss extends Actor {
  hurt(amount) {
    this.hp -= amount;
    if (this.hp <= 0) {
      this.release();
    } else if (this.hp <= 5) {
      this.mode = "flee";
      this.angle = 180;
    }
    return this.hp;
  }
}
