// The workload's own scripts steer, and arcade bodies do the moving.
import { counts, kinds, start, tick } from "../plain/index.js";
import { arcade, Flock } from "./phaser.js";

/** @type {import("../runner.js").Peer} */
export async function open(scenario, base) {
  const { physics, step } = await arcade(false);
  await start(scenario, base);
  const flock = new Flock(physics, { collider: { radius: 1 } });
  const actors = [...kinds.values()].flatMap((kind) => kind.actors);
  const images = actors.map(({ x, y }) => flock.spawn(x, y, 0, 0));

  function move() {
    actors.forEach(({ x, y, vx, vy }, i) => images[i].setPosition(x, y).setVelocity(vx, vy));
    step();
    images.forEach(({ x, y }, i) => {
      actors[i].x = x;
      actors[i].y = y;
    });
  }

  return { counts, tick: () => tick(move) };
}
