import { world } from "tickpool";

/** @import { TickFunction } from "tickpool" */

/** @type {Map<number, string[]>} */
const runsByTick = new Map();
const TICKS_SHOWN = 10;

/**
 * Logs that a tick function ran, and shows the first ticks' runs as the world's output.
 *
 * @param {string | null} name
 * @param {TickFunction} tick
 */
export function trace(name, tick) {
  const run = `${name} in ${tick.actualGroup}`;
  console.log(run);
  if (world.tick > TICKS_SHOWN) return;
  runsByTick.set(world.tick, [...(runsByTick.get(world.tick) ?? []), run]);
  world.output = [...runsByTick].map(([number, runs]) => `${number}: ${runs.join(", ")}.`).join(" ");
}
