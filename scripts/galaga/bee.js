import { Actor, world } from "tickpool";
import { aimed, until } from "tickpool/patterns";

/** @import { Point } from "tickpool" */

/** Flies to its post, fires a few shots, and dives at the player and on out of bounds. */
export default class Bee extends Actor {
  hp = 0;

  /** @param {{ post?: Point }} args */
  onSpawnFromPool({ post = { x: this.x, y: this.y } }) {
    this.start(this.raid(post));
  }

  /** @param {Actor & { damage?: number }} other a shot, or the player, whom no bee survives */
  onHit({ damage = this.hp }) {
    this.hp -= damage;
    if (this.hp > 0) return;
    world.metrics.add("kills");
    this.release();
  }

  /** @param {Point} post */
  *raid(post) {
    const rolls = world.random("bees");
    yield* until(() => this.moveToward(post, 260));
    for (let shots = rolls.int(1, 3); shots > 0; shots--) {
      aimed(world.pool("enemyShots"), this, world.find("player"));
      yield rolls.range(0.8, 1.6);
    }
    const player = world.find("player");
    this.angle = player ? this.angleTo(player) : -90;
    this.speed = 170;
  }
}
