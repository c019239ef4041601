import { scatter } from "../../workloads/scatter.js";
import { arcade, Flock } from "./phaser.js";
import { volleys } from "./volleys.js";

/** @type {import("../runner.js").Peer} */
export async function open({ params, types: { Shot, Enemy } }) {
  const { physics, step } = await arcade(true);
  const counts = { spawns: 1, hits: 0 };
  const shots = new Flock(physics, Shot);
  const enemies = new Flock(physics, Enemy);
  // The smaller group goes first, because each of its members is one search of the tree.
  physics.add.overlap(enemies.group, shots.group, (/** @type {any} */ _, /** @type {any} */ shot) => {
    shots.release(shot);
    counts.hits++;
  });

  /**
   * @param {Flock} flock
   * @param {number} speed
   */
  function launch(flock, speed) {
    const { x, y, angle } = scatter(counts.spawns++ - 1, params.side);
    const radians = (angle * Math.PI) / 180;
    flock.spawn(x, y, speed * Math.cos(radians), speed * Math.sin(radians));
  }

  const fire = volleys(() => {
    for (let i = 0; i < params.shots; i++) launch(shots, Shot.speed);
    for (let i = 0; i < params.enemies; i++) launch(enemies, Enemy.speed);
  });
  return {
    counts,
    tick() {
      step();
      shots.age();
      enemies.age();
      fire();
    },
  };
}
