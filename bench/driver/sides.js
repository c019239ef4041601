// The kinds of contestant. A side's `time` gives the cost of one unit of its work: a tick, or a request.
import { Host, inCheckout, JAVA, RUNNER_FLAGS } from "./host.js";

/** @typedef {{ nanos: number, bytes: number }} Lap */

/**
 * @typedef {object} Side
 * @property {string} name
 * @property {object} [host] the process that it shares with others
 * @property {number} [warm] the seconds that its process needs to warm up; Tickpool's sides follow `--warm`
 * @property {number} [tolerance] the share by which its counts may differ
 * @property {(ticks: number) => Promise<Record<string, number>>} count runs that many ticks, and says what happened
 * @property {(millis: number) => Promise<Lap>} time
 */

const RUNNER = "dev.tickpool.bench.Runner";
const PEER_WARM_SECONDS = 2;

/** @param {string[]} flags */
export const tickpoolJvm = (flags) => new Host([JAVA, ...RUNNER_FLAGS, "-Xmx1g", ...flags, RUNNER]);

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
 * @returns {ReturnType<typeof hosted>}
 */
export function nodePeer(name, kind, scenario, tolerance = 0) {
  const host = new Host([process.execPath, "--max-old-space-size=2048", inCheckout("bench/node/runner.js")]);
  return { ...hosted(name, host, kind, scenario), warm: PEER_WARM_SECONDS, tolerance };
}

/**
 * The time that a Node peer took to build what it needs. It builds once, and that time stands in every round.
 *
 * @param {string} name
 * @param {ReturnType<typeof hosted>} peer
 * @returns {Side}
 */
export function buildOf(name, peer) {
  const time = async () => /** @type {Lap} */ (await peer.ask({ op: "build" }));
  return { name, host: peer.host, warm: 0, count: async () => ({}), time };
}
