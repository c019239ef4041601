import { arcade, Flock } from "./phaser.js";
import { rings } from "./volleys.js";

/** @type {import("../runner.js").Peer} */
export async function open(scenario) {
  const { physics, step } = await arcade(false);
  const counts = { spawns: 2, hits: 0 };
  const bullets = new Flock(physics, scenario.types.Bullet);
  const player = new Flock(physics, scenario.types.Player).spawn(0, scenario.actors[1].y, 0, 0);
  physics.add.overlap(player, bullets.group, (/** @type {any} */ _, /** @type {any} */ bullet) => {
    bullets.release(bullet);
    counts.hits++;
  });
  const fire = rings(scenario, (vx, vy) => {
    bullets.spawn(0, 0, vx, vy);
    counts.spawns++;
  });
  return {
    counts,
    tick() {
      step();
      bullets.age();
      fire();
    },
  };
}
