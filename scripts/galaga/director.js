import { Actor, world } from "tickpool";

const SECONDS_BETWEEN_WAVES = 5;

/** Sends the waves, keeps the clock, and tells the client how the fight stands. */
export default class Director extends Actor {
  onSpawnFromPool() {
    this.start(this.sendWaves());
    this.after(world.params.duration, () => world.stop("timeUp"));
    this.report();
  }

  onTick() {
    this.report();
  }

  report() {
    const player = world.find("player");
    const boss = world.find("boss");
    world.output = {
      player: player && { x: player.x, y: player.y, lives: player.lives },
      boss: boss && { x: boss.x, y: boss.y, hp: boss.hp },
      threats: player?.component("radar").threats ?? [],
    };
  }

  *sendWaves() {
    const rolls = world.random("waves");
    for (;;) {
      const count = rolls.int(5, 9);
      const side = rolls.pick([-1, 1]);
      const y = rolls.range(50, 90);
      for (let i = 0; i < count; i++) {
        const post = { x: side * 45 * (i - (count - 1) / 2), y };
        world.pool("bees").spawn({ x: side * 260, y: 220, args: { post } });
        yield 0.15;
      }
      world.metrics.add("waves");
      yield SECONDS_BETWEEN_WAVES;
    }
  }
}
