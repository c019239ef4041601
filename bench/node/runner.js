// Runs one JavaScript peer for the driver: a JSON request a line on standard input, and a JSON answer a line out.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";

/** @typedef {{ tick(): void, counts: Record<string, number> }} Game */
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
    for (let i = 0; i < ticks; i++) game.tick();
    return game.counts;
  },

  time({ millis }) {
    const start = performance.now();
    let units = 0;
    for (; performance.now() - start < millis; units++) game.tick();
    return { nanos: ((performance.now() - start) * 1e6) / units, bytes: 0 };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify(await answers[request.op](request)));
}
process.exit();
