// The kinds of contestant. A side's `time` gives the cost of one unit of its work: a tick, a request or a process.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import autocannon from "autocannon";
import { Host, inCheckout, JAVA, LAUNCHER_FLAGS, PATIENCE_MILLIS } from "./host.js";

/** @typedef {{ nanos: number, bytes: number }} Lap */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {Host} [host]
 * @property {number} [warm] the seconds that its process needs to warm up; Tickpool's sides follow `--warm`
 * @property {number} [tolerance] the share by which its counts may differ
 * @property {(ticks: number) => Promise<Record<string, number>>} count runs that many ticks, and says what happened
 * @property {(millis: number) => Promise<Lap>} time
 */

const RUNNER = "dev.tickpool.bench.Runner";
const PEER_WARM_SECONDS = 2;
const CLIENTS = 16;

/** @param {string[]} flags */
export const tickpoolJvm = (flags) => new Host([JAVA, ...LAUNCHER_FLAGS, "-Xmx1g", ...flags, RUNNER]);

/**
 * @param {string} name
 * @param {Host} host
 * @param {string} kind a contestant that the host knows
 * @param {string} scenario its path from the top of the checkout
 * @param {Record<string, unknown>} set as `--set` would
 * @returns {Side & { ask(request: object): Promise<Record<string, number>> }}
 */
export function hosted(name, host, kind, scenario, set = {}) {
  /** @type {Promise<object> | undefined} */
  let opened;
  /** @param {object} request */
  async function ask(request) {
    opened ??= host.ask({ op: "open", kind, scenario: inCheckout(scenario), set });
    return host.ask({ ...(await opened), ...request });
  }
  return {
    name,
    host,
    ask,
    count: (ticks) => ask({ op: "count", ticks }),
    time: async (millis) => /** @type {Lap} */ (await ask({ op: "time", millis })),
  };
}

/**
 * A peer in a JVM of its own, with the JVM's usual flags.
 *
 * @param {string} name
 * @param {string} kind
 * @param {string} scenario
 * @param {Record<string, unknown>} set
 * @returns {Side}
 */
export function javaPeer(name, kind, scenario, set = {}) {
  return { ...hosted(name, new Host([JAVA, "-Xmx1g", RUNNER]), kind, scenario, set), warm: PEER_WARM_SECONDS };
}

/**
 * @param {string} name
 * @param {string} kind a module in node/peers
 * @param {string} scenario
 * @returns {Side}
 */
export function nodePeer(name, kind, scenario, tolerance = 0) {
  const host = new Host([process.execPath, "--max-old-space-size=2048", inCheckout("bench/node/runner.js")]);
  return { ...hosted(name, host, kind, scenario), warm: PEER_WARM_SECONDS, tolerance };
}

/**
 * A whole process, from its start to its end.
 *
 * @param {string} name
 * @param {string[]} command
 * @param {Record<string, string>} env
 * @returns {Side}
 */
export function wholeProcess(name, [program, ...args], env) {
  return {
    name,
    warm: 0.001,
    count: async () => ({}),
    async time() {
      const start = performance.now();
      await promisify(execFile)(program, args, { env: { ...process.env, ...env }, timeout: PATIENCE_MILLIS });
      return { nanos: (performance.now() - start) * 1e6, bytes: 0 };
    },
  };
}

/**
 * Sixteen clients that each post to a path of their own, and wait for the answer before the next.
 *
 * @param {string} name
 * @param {Side} service a side whose counts give its `port`
 * @param {(origin: string) => Promise<string>} newPath
 * @returns {Side}
 */
export function clients(name, service, newPath) {
  /** @type {string[]} */
  const urls = [];
  return {
    name,
    host: service.host,
    // Starts the service, so that its start is not taken out of the warm-up.
    count: () => service.count(0),
    async time(millis) {
      const origin = `http://127.0.0.1:${(await service.count(0)).port}`;
      while (urls.length < CLIENTS) urls.push(origin + (await newPath(origin)));
      const headers = { "content-type": "application/json" };
      const load = { url: urls, connections: CLIENTS, method: "POST", headers, body: "{}" };
      const result = await autocannon({ ...load, duration: (2 * millis) / 1000, sampleInt: 50 });
      if (result.non2xx + result.errors > 0) throw new Error(`${name}: ${JSON.stringify(result.statusCodeStats)}`);
      return { nanos: ((result.finish - result.start) * 1e6) / result["2xx"], bytes: 0 };
    },
  };
}
