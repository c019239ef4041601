import { Actor, world } from "tickpool";

const SIGHT = 100;
const EARSHOT = 500;
const SECONDS_TO_SHOUT = 0.25;

/** Walks to and fro until it sees the player or hears a shout, and then gives chase. */
export default class Guard extends Actor {
  hp = 0;
  mode = "";

  onSpawnFromPool() {
    this.vx = 30;
    this.every(1, () => {
      if (this.mode === "patrol") this.vx = -this.vx;
    });
  }

  onTick() {
    const player = world.find("player");
    if (!player) return;
    if (this.mode === "patrol" && this.distanceTo(player) < SIGHT) {
      this.mode = "chase";
      this.after(SECONDS_TO_SHOUT, () => this.shout());
    }
    if (this.mode === "chase") this.moveToward(player, 80);
  }

  onHit() {
    if (--this.hp === 0) this.release();
  }

  shout() {
    for (const guard of world.within(this, EARSHOT, "Guard")) guard.mode = "chase";
  }
}
