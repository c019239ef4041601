// Runs one JavaScript peer for the driver: a JSON request a line on standard input, and a JSON answer a line out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";

/**
 * @typedef {object} Game
 * @property {() => void} tick
 * @property {Record<string, number>} counts
 * @property {() => void} [prepare] comes before each tick, and is not timed
 * @property {number} [buildNanos] how long it took to build what its ticks need
 */

/** @typedef {(scenario: any, base: URL) => Game | Promise<Game>} Peer */

/** @type {Game} */
let game;

/** @type {Record<string, (request: any) => object | Promise<object>>} */
const answers = {
  async open({ kind, scenario }) {
    const { open } = await import(`./peers/${kind}.js`);
    game = await open(parse(readFileSync(scenario, "utf8")), pathToFileURL(scenario));
    return { id: 0 };
  },

  count({ ticks }) {
    for (let i = 0; i < ticks; i++) {
      game.prepare?.();
      game.tick();
    }
    return game.counts;
  },

  time({ millis }) {
    const end = performance.now() + millis;
    let units = 0;
    let spent = 0;
    for (; performance.now() < end; units++) {
      game.prepare?.();
      const start = performance.now();
      game.tick();
      spent += performance.now() - start;
    }
    return { nanos: (spent * 1e6) / units, bytes: 0 };
  },

  build: () => ({ nanos: game.buildNanos, bytes: 0 }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(await answers[request.op](request)));
}
process.exit();
