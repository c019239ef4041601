import { Actor, world } from "tickpool";
import type Boss from "./boss";
import { isShot } from "./shot";

/** A part of the boss. It passes on a bolt's frost, and as much of its damage as the part's type says. */
export default class Hitbox extends Actor {
  declare damageFactor: number;

  onHit(other: Actor): void {
    if (!isShot(other)) return;
    const boss = world.parentOf<Boss>(this)!;
    world.metrics.add(`hitsOn${this.type}`);
    // Frozen, it gathers no more frost, or steady fire would never let it thaw.
    if (world.timeScale(boss) > 0) world.spawn("Chill", { attachTo: boss });
    boss.hurt(other.damage * this.damageFactor);
  }
}
