// The `world` that scripts import.
import { checkOptions, handleOf } from "./checks.js";
import { draw } from "./draw.js";
import { actors, adopt, map, metrics, pools, tables, world as host, worldMembers } from "./host.js";
import { typesByName } from "./objects.js";
import { findPath, navigate } from "./paths.js";
import { Pool } from "./pool.js";
import { all, nearest, overlap, raycast, raycastAll, shapeCast, within } from "./queries.js";
import { randomStream } from "./random.js";
import { spawn } from "./spawn.js";

/** @typedef {import("./spawn.js").Source} Source */

/** In the order in which the engine takes them. */
const POOL_OPTIONS = ["type", "size", "maxSize", "whenEmpty", "reuse", "lifeSpan", "fixed"];

const STEERING = ["acceleration", "maxSpeed", "turnRate"];

/** @type {Map<string, Pool>} */
const worldPools = new Map();
/** @type {Map<string, object>} */
const streams = new Map();

/** What the client and the scripts hand each other. A test takes the client's part. */
export const exchange = { input: /** @type {unknown} */ ({}), output: /** @type {unknown} */ (null), testing: false };

const ownMembers = {
  dt: 1 / host.tickRate(),
  bounds: Object.freeze(JSON.parse(host.bounds())),
  params: JSON.parse(host.params()),
  tables: tables.all(),
  map: map.data(),

  get input() {
    return exchange.input;
  },

  set input(value) {
    if (!exchange.testing) throw new TypeError("world.input comes from the client, and only a test may set it");
    exchange.input = value ?? {};
  },

  get output() {
    return exchange.output;
  },

  set output(value) {
    exchange.output = value;
  },

  metrics: Object.freeze(metrics),
  draw,

  /** @type {(type: string, options?: unknown) => object | null} */
  spawn(type, options) {
    const pool = pools.forType(type);
    return spawn.call({ $pool: pool, $type: /** @type {Source["$type"]} */ (typesByName.get(type)) }, options);
  },

  /** @param {string} name */
  pool: (name) => worldPools.get(name) ?? remember(name, pools.named(name)),

  /** @type {(name: string, options?: Record<string, unknown>) => Pool} */
  declarePool(name, options = {}) {
    checkOptions(options, POOL_OPTIONS, "a pool's options", "a pool option");
    const pool = pools.declare(name, ...POOL_OPTIONS.map((key) => options[key]));
    return worldPools.get(name) ?? remember(name, pool);
  },

  all,
  nearest,
  within,
  raycast,
  raycastAll,
  shapeCast,
  overlap,
  findPath,
  navigate,

  // Not members of the actor, since scripts have fields with these names.

  /** @type {(actor: any, changes: any) => void} */
  steer(actor, changes) {
    checkOptions(changes, STEERING, "steer's second argument", "a steering setting");
    actors.steer(handleOf(actor, "steer"), changes.acceleration, changes.maxSpeed, changes.turnRate);
  },

  /** @param {any} actor */
  steering(actor) {
    const [acceleration, maxSpeed, turnRate] = actors.steering(handleOf(actor, "steering"));
    return Object.freeze({ acceleration, maxSpeed, turnRate });
  },

  /** @param {any} actor */
  parentOf: (actor) => actors.parent(handleOf(actor, "parentOf")),

  /** @type {(actor: any, scale: unknown) => void} */
  setTimeScale: (actor, scale) => void actors.setTimeScale(handleOf(actor, "setTimeScale"), scale),

  /** @type {(actor: any) => number} */
  timeScale: (actor) => actors.timeScale(handleOf(actor, "timeScale")),

  /** @param {string} name */
  random(name) {
    if (!streams.has(name)) streams.set(name, randomStream(name));
    return streams.get(name);
  },

  /** @param {unknown} [reason] */
  stop: (reason = "stopped") => void host.stop(String(reason)),
};

export const world = Object.freeze(adopt(ownMembers, worldMembers));

/** @type {(name: string, enginePool: unknown) => Pool} */
function remember(name, enginePool) {
  const pool = new Pool(enginePool);
  worldPools.set(name, pool);
  return pool;
}
