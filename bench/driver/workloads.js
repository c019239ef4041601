// What is compared with what. Each workload gives the cells of its rows.
import { cold } from "./cold.js";
import { commands, edits } from "./commands.js";
import { contest } from "./contest.js";
import { earlierLauncher } from "./earlier.js";
import { growth } from "./growth/growth.js";
import { LAUNCHER } from "./host.js";
import { writeLevel } from "./levels.js";
import { bundled, Service } from "./service.js";
import { buildOf, hosted, javaPeer, nodePeer, tickpoolJvm } from "./sides.js";
import { cells, heapsCompared, size } from "./table.js";
import { tests } from "./tests.js";

/** @typedef {import("./contest.js").Options} Options */
/** @typedef {import("./contest.js").Row} Row */

const [BULLETS, HOMING, SWARM, WALLS, HORDE, CHAINS, CHURN, SPARKS, ORBIT] =
  "bullets homing swarm walls horde chains churn sparks orbit".split(" ").map((name) => `bench/workloads/${name}.yaml`);
const CHASE = "bench/workloads/chase.yaml";
const GALAGA = "scripts/galaga/scenario.yaml";
/** Nobody dies, so that every fight lasts its whole minute. */
const FULL_FIGHT = { "types.Player.fields.lives": 1e9, "types.Boss.fields.hp": 1e9 };
const ENDLESS_FIGHT = { ...FULL_FIGHT, "params.duration": 1e9 };
/** Phaser tests where bodies are, and not their paths, so it misses grazes and contacts that a move ends. */
const UNSWEPT = 0.05;
/** More rounds, for a ratio that is so near 1 that the noise in a few would hide it. */
const CLOSE_CALL = 30;

/**
 * @param {Row[]} all
 * @param {Options} options
 * @param {{ ticks?: number, sameWork?: boolean }} start
 */
async function measure(all, options, start) {
  const rows = all.filter((row, i) => !options.alone || all.findIndex(({ ours }) => ours === row.ours) === i);
  const laps = await contest(rows, options, start);
  return rows.map((row) => cells(row, laps));
}

/**
 * @param {(jvm: import("./host.js").Host, options: Options) => Row[]} describe
 * @param {{ ticks?: number, sameWork?: boolean, flags?: string[], moreRounds?: number }} start
 * @returns {(options: Options) => Promise<string[][]>}
 */
function comparison(describe, { flags = [], moreRounds = 0, ...start } = {}) {
  return (options) => {
    const rows = describe(tickpoolJvm([...flags, ...options.jvm]), options);
    return measure(rows, { ...options, rounds: options.rounds + moreRounds }, start);
  };
}

/**
 * The same requests to this commit's service and to an earlier one's. Each row warms by itself, and builds on the
 * rows before it: at one tick a request, the script compiler would still be finding work after minutes.
 *
 * @param {number} leastWarm seconds for each side of each row, unless `--warm` is longer
 * @param {(service: Service) => import("./sides.js").Side[]} describe
 * @returns {(options: Options) => Promise<string[][]>}
 */
function againstEarlier(leastWarm, describe) {
  return async (options) => {
    const warm = Math.max(leastWarm, options.warm);
    const services = [LAUNCHER, earlierLauncher(options.against)].map((launcher) => new Service(launcher, options.jvm));
    try {
      const [now, before] = services.map(describe);
      const rows = [];
      for (const [i, ours] of now.entries()) {
        const row = { ours: { ...ours, warm }, other: { ...before[i], name: options.against, warm } };
        rows.push(cells(row, await contest([row], options, {})));
      }
      return rows;
    } finally {
      await Promise.all(services.map((service) => service.stop()));
    }
  };
}

/**
 * Queries in a world that has answered many, and then the first of new worlds, in the JVM that those have warmed.
 *
 * @param {"rooms" | "maze"} level
 * @returns {(options: Options) => Promise<string[][]>}
 */
function pathQueries(level) {
  const scenario = `bench/workloads/paths-${level}.yaml`;
  return async (options) => {
    writeLevel(level);
    const jvm = tickpoolJvm(options.jvm);
    const ours = hosted("a query", jvm, "world", scenario);
    const recast = nodePeer("recast-navigation", "recast", scenario);
    const warm = [
      { ours, other: nodePeer("pathfinding", "pathfinding", scenario) },
      { ours, other: nodePeer("pathfinding with its clone", "pathfinding-cloning", scenario) },
      { ours, other: recast },
    ];
    const other = buildOf("recast-navigation's build", recast);
    const first = Object.entries({ "the first query": 1, "the first 100 queries": 100 }).map(([name, queries]) => ({
      ours: { ...hosted(name, jvm, "new-worlds", scenario, { ticks: 1, "params.queries": queries }), warm: 0 },
      other,
    }));
    return [
      ...(await measure(warm, options, { ticks: 200, sameWork: true })),
      ...(await measure(first, { ...options, warm: 0 }, {})),
    ];
  };
}

/** @param {number} count */
const bulletsInFlight = (count) => ({ "params.volley": count / 200, "pools.bullets.size": count });

/** @type {Record<string, (options: Options) => Promise<string[][]>>} */
export const workloads = {
  commands,
  cold,
  edits,
  tests,
  growth,

  bullets: comparison(
    (jvm) => {
      const ours = hosted("a tick", jvm, "world", BULLETS);
      return [
        { ours, other: javaPeer("bare Java loop", "bare-loop", BULLETS) },
        { ours, other: javaPeer("artemis-odb", "artemis", BULLETS) },
        { ours, other: nodePeer("bitECS", "bitecs-bullets", BULLETS) },
        { ours, other: nodePeer("Phaser", "phaser-bullets", BULLETS, UNSWEPT) },
      ];
    },
    { ticks: 130, sameWork: true },
  ),

  homing: comparison(
    (jvm) => {
      const ours = hosted("a tick", jvm, "world", HOMING);
      return [
        { ours, other: nodePeer("Node", "plain", HOMING) },
        { ours, other: nodePeer("Phaser", "phaser-homing", HOMING) },
      ];
    },
    { ticks: 200, sameWork: true },
  ),

  swarm: comparison(
    (jvm) => {
      const other = nodePeer("Phaser", "phaser-swarm", SWARM, UNSWEPT);
      return [{ ours: hosted("a tick", jvm, "world", SWARM), other }];
    },
    { ticks: 130, sameWork: true },
  ),

  walls: comparison(
    (jvm) => {
      const other = nodePeer("Phaser", "phaser-walls", WALLS, UNSWEPT);
      return [{ ours: hosted("a tick", jvm, "world", WALLS), other }];
    },
    { ticks: 60, sameWork: true },
  ),

  horde: comparison(
    (jvm) => {
      const other = nodePeer("Node with kdbush and flatbush", "plain", HORDE);
      return [{ ours: hosted("a tick", jvm, "world", HORDE), other }];
    },
    { ticks: 270, sameWork: true },
  ),

  chains: comparison(
    (jvm) => {
      const other = hosted("no prerequisites", jvm, "world", CHAINS, { "params.ordered": false });
      return [{ ours: hosted("a tick", jvm, "world", CHAINS), other }];
    },
    { ticks: 10, sameWork: true },
  ),

  "paths-rooms": pathQueries("rooms"),
  "paths-maze": pathQueries("maze"),

  chase: comparison(
    (jvm) => {
      writeLevel("rooms");
      return [{ ours: hosted("a tick", jvm, "world", CHASE), other: hosted("`walls`", jvm, "world", WALLS) }];
    },
    { ticks: 600 },
  ),

  "galaga-service": againstEarlier(50, (service) => {
    const endless = bundled(GALAGA, ENDLESS_FIGHT);
    return [
      service.steps("a step of 600 ticks", endless, 600),
      service.sweeps("a sweep of 100 seeds", bundled(GALAGA, FULL_FIGHT), 100),
      service.oneTickSteps("a one-tick step", endless),
    ];
  }),

  "crowd-service": againstEarlier(20, (service) => [
    service.steps("200 ticks of `bullets`", bundled(BULLETS), 200),
    service.steps("200 ticks of `homing`", bundled(HOMING), 200),
  ]),

  million: comparison(
    (jvm) => {
      const counts = [1e4, 1e5, 1e6];
      const name = (/** @type {number} */ count) => `${count.toLocaleString("en")} bullets`;
      const worlds = counts.map((count) => hosted(name(count), jvm, "world", BULLETS, bulletsInFlight(count)));
      return [1, 2].map((i) => ({ ours: worlds[i], other: worlds[i - 1] }));
    },
    { ticks: 130, flags: ["-Xmx512m"] },
  ),

  idle: comparison(
    (jvm) => {
      const set = bulletsInFlight(1e4);
      const ours = hosted("a million idle", jvm, "world", BULLETS, { ...set, "pools.spares.size": 1e6 });
      return [{ ours, other: hosted("none idle", jvm, "world", BULLETS, set) }];
    },
    { ticks: 130, sameWork: true, moreRounds: CLOSE_CALL },
  ),

  churn: comparison(
    (jvm) =>
      ["lifo", "fifo", "lowestIndex", "recycle"].map((policy) => {
        const set = policy === "recycle" ? { "params.release": false } : { "pools.tokens.reuse": policy };
        const ours = hosted(`${policy}, pool of 100,000`, jvm, "world", CHURN, { ...set, "pools.tokens.size": 1e5 });
        return { ours, other: hosted("pool of 1,000", jvm, "world", CHURN, set) };
      }),
    { ticks: 2, sameWork: true, moreRounds: CLOSE_CALL },
  ),

  "second-world": comparison((jvm) => {
    const name = "a new world's first 60 ticks, each";
    const ours = { ...hosted(name, jvm, "new-worlds", HOMING, { ticks: 60 }), warm: 0 };
    return [{ ours, other: hosted("a warm world", jvm, "world", HOMING) }];
  }),

  pooling: comparison(
    (jvm) => {
      const other = hosted("`poolable: false`", jvm, "world", SPARKS, { "types.Spark.poolable": false });
      return [{ ours: hosted("pooled", jvm, "world", SPARKS), other, bytes: true }];
    },
    { ticks: 60 },
  ),

  async allocation({ jvm, warm }) {
    const world = hosted("", tickpoolJvm(jvm), "world", ORBIT);
    await world.time(warm * 250);
    const { bytes } = await world.time(1000);
    return [[`a tick of 10,000 script-less actors: ${size(bytes)}`, "", ""]];
  },

  async memory({ jvm }) {
    const world = hosted("", tickpoolJvm(jvm), "world", SPARKS, { "params.burst": 1, "params.chatty": true });
    await world.count(300_000);
    const { bytes: early } = await world.ask({ op: "heap" });
    await world.count(1_000_000);
    const { bytes: late } = await world.ask({ op: "heap" });
    return [heapsCompared("heap after a million more ticks", late, early)];
  },
};
