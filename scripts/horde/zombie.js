import { Actor, world } from "tickpool";

/** Thinks ten times a second, and walks straight on in between. */
export default class Zombie extends Actor {
  hp = 0;
  pace = 0;

  onTick() {
    const hero = world.find("hero");
    if (hero) this.moveToward(hero, this.pace);
  }

  /** @param {Actor & { damage: number }} weapon */
  hurtBy(weapon) {
    this.hp -= weapon.damage;
    if (this.hp > 0) return;
    world.metrics.add(`killsBy${weapon.type}`);
    this.release();
  }
}
