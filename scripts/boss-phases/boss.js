import { Actor, world } from "tickpool";
import { aimed, all, any, ring, spiral, until } from "tickpool/patterns";

export default class Boss extends Actor {
  hp = 0;

  onSpawnFromPool() {
    this.start(this.fight());
  }

  onHit() {
    this.hp--;
  }

  /** Each phase attacks for ever, and is dropped when the boss has lost another third of its health. */
  *fight() {
    const third = this.hp / 3;
    const phases = [this.rings(24), this.storm(), this.lastStand()];
    for (const [index, attack] of phases.entries()) {
      world.metrics.set("phase", index + 1);
      const beaten = until(() => this.hp <= third * (2 - index));
      yield* any(beaten, attack);
    }
    world.stop("victory");
    this.release();
  }

  /** @param {number} count */
  *rings(count) {
    for (let angle = 0; ; angle += 180 / count) {
      ring(world.pool("orbs"), this, { count, angle });
      yield 1;
    }
  }

  *storm() {
    yield* all(spiral(world.pool("orbs"), this, { arms: 3, turn: 7, interval: 0.05 }), this.needles());
  }

  *needles() {
    for (;;) {
      aimed(world.pool("needles"), this, world.find("player"), { count: 5, arc: 24 });
      yield 0.5;
    }
  }

  *lastStand() {
    for (const angle of [0, 180]) world.pool("lasers").spawn({ attachTo: this, angle });
    yield* this.rings(12);
  }
}
