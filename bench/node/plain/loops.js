/**
 * @param {{ onTick(dt: number): void }[]} actors
 * @param {number} dt
 */
export function think(actors, dt) {
  for (let i = 0; i < actors.length; i++) actors[i].onTick(dt);
}

/**
 * @param {import("./index.js").Actor[]} actors
 * @param {number} dt
 */
export function move(actors, dt) {
  for (let i = 0; i < actors.length; i++) {
    const actor = actors[i];
    actor.x += actor.vx * dt;
    actor.y += actor.vy * dt;
  }
}
