import { counts, start, tick } from "../plain/index.js";

/** @type {import("../runner.js").Peer} */
export async function open(scenario, base) {
  await start(scenario, base);
  return { tick: () => tick(), counts };
}
