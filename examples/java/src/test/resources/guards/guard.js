import { Actor, world } from "tickpool";

export default class Guard extends Actor {
  /** @param {{x: number, y: number}} intruder */
  see(intruder) {
    this.chase(intruder);
    this.after(0.25, () => {
      for (const other of world.within(this, world.params.earshot, "Guard")) other.chase(intruder);
    });
  }

  /** @param {{x: number, y: number}} intruder */
  chase(intruder) {
    this.mode = "chase";
    this.angle = this.angleTo(intruder);
    this.speed = 120;
  }
}
