/** @import { PoolUse } from "../../plots/pool-plot.js" */

const MOST_POINTS = 1200;

/** Each pool's recent use, with a point for each frame. */
export class PoolHistory {
  /** @type {Map<string, PoolUse>} */
  byPool = new Map();
  /** @type {Map<string, PoolCounters>} */
  #last = new Map();

  /**
   * Works backwards from the first frame through the events that the world has kept, so that a world which was just
   * opened or replayed has plots at once. Events do not tell a pool's size, so it is drawn as it is now.
   *
   * @param {WireFrame} frame
   * @param {WorldEvent[]} events
   */
  begin(frame, events) {
    // The oldest tick among the events may have lost some of its own.
    const first = Math.max(events[0]?.tick ?? 0, frame.tick - MOST_POINTS + 1);
    const points = frame.tick - first + 1;
    const zeros = () => new Array(points).fill(0);
    for (const [name, pool] of Object.entries(frame.pools)) {
      const tick = zeros().map((_, point) => first + point);
      const use = { tick, active: zeros(), size: zeros().fill(pool.size), refused: zeros(), recycled: zeros() };
      const gained = zeros();
      for (const event of events) {
        const point = event.tick - first;
        if (event.pool !== name || point < 0) continue;
        if (event.kind === "refusal") use.refused[point]++;
        if (event.cause === "recycled") use.recycled[point]++;
        gained[point] += Number(event.kind === "spawn") - Number(event.kind === "return");
      }
      for (let point = points - 1, active = pool.active; point >= 0; active -= gained[point--]) {
        use.active[point] = active;
      }
      this.byPool.set(name, use);
      this.#last.set(name, pool);
    }
  }

  /** @param {WireFrame} frame */
  add(frame) {
    for (const [name, pool] of Object.entries(frame.pools)) {
      const use = this.byPool.get(name) ?? { tick: [], active: [], size: [], refused: [], recycled: [] };
      const last = this.#last.get(name);
      const point = use.tick.at(-1) === frame.tick ? use.tick.length - 1 : use.tick.length;
      use.tick[point] = frame.tick;
      use.active[point] = pool.active;
      use.size[point] = pool.size;
      use.refused[point] = (use.refused[point] ?? 0) + pool.refused - (last?.refused ?? 0);
      use.recycled[point] = (use.recycled[point] ?? 0) + pool.recycled - (last?.recycled ?? 0);
      if (use.tick.length > MOST_POINTS) Object.values(use).forEach((column) => column.shift());
      this.byPool.set(name, use);
      this.#last.set(name, pool);
    }
  }
}
