import { Actor, world } from "tickpool";
import { spread, until } from "tickpool/patterns";

const DEGREES_BETWEEN_STREAMS = 30;

/** Drifts from side to side, and pens the player in between swaying streams of shots. */
export default class Boss extends Actor {
  hp = 0;

  onSpawnFromPool() {
    this.every(0.01, () => this.fire());
    this.start(this.drift());
  }

  /** @param {Actor & { damage?: number }} other */
  onHit({ damage = 0 }) {
    world.metrics.add("bossDamage", damage);
    this.hp -= damage;
    if (this.hp > 0) return;
    world.stop("victory");
    this.release();
  }

  fire() {
    const { ways } = world.params;
    spread(world.pool("enemyShots"), this, {
      count: ways,
      arc: DEGREES_BETWEEN_STREAMS * (ways - 1),
      angle: this.angle + 9 * Math.sin(1.3 * world.time),
    });
  }

  *drift() {
    const rolls = world.random("boss");
    for (;;) {
      const stop = { x: rolls.range(-130, 130), y: this.y };
      yield* until(() => this.moveToward(stop, 40));
      yield rolls.range(0.5, 2);
    }
  }
}
