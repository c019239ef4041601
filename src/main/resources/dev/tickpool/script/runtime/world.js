// The `world` that scripts import.
import { flag, number, onlyKeys, refuse, text } from "./checks.js";
import { actors, pools, world as host } from "./host.js";
import { objectOrNull, objects, typesByName } from "./objects.js";
import { Pool } from "./pool.js";
import { all, nearest, raycast, within } from "./queries.js";
import { randomStream } from "./random.js";
import { spawn } from "./spawn.js";

/** @typedef {import("./spawn.js").Source} Source */

const POOL_OPTIONS = ["type", "size", "maxSize", "whenEmpty", "reuse", "lifeSpan", "fixed"];

/** @type {Map<string, Pool>} */
const worldPools = new Map();
/** @type {Map<string, object>} */
const streams = new Map();

/** What the client and the scripts hand each other. */
export const exchange = { input: /** @type {unknown} */ ({}), output: /** @type {unknown} */ (null) };

export const world = Object.freeze({
  dt: 1 / host.tickRate(),
  bounds: Object.freeze(JSON.parse(host.bounds())),
  params: JSON.parse(host.params()),

  /** @returns {number} */
  get tick() {
    return host.tick();
  },

  /** @returns {number} */
  get time() {
    return host.time();
  },

  get input() {
    return exchange.input;
  },

  get output() {
    return exchange.output;
  },

  set output(value) {
    exchange.output = value;
  },

  metrics: Object.freeze({
    /** @type {(name: string, by?: number) => void} */
    add: (name, by = 1) => void host.addMetric(text(name, "a metric's name"), number(by, "a metric's change")),
    /** @type {(name: string, value: number) => void} */
    set: (name, value) => void host.setMetric(text(name, "a metric's name"), number(value, "a metric's value")),
  }),

  /** @type {(type: string, options?: unknown) => object | null} */
  spawn(type, options) {
    const pool = pools.forType(text(type, "a type's name"));
    return spawn.call({ $pool: pool, $type: /** @type {Source["$type"]} */ (typesByName.get(type)) }, options);
  },

  /** @param {string} name */
  pool: (name) => worldPools.get(name) ?? remember(name, pools.named(text(name, "a pool's name"))),

  /** @type {(name: string, options?: Record<string, unknown>) => Pool} */
  declarePool(name, options = {}) {
    if (typeof options !== "object" || options === null) refuse("a pool's options", "an object", options);
    onlyKeys(options, POOL_OPTIONS, "a pool option");
    /** @type {(key: string, check: (value: unknown, what: string) => unknown) => unknown} */
    const given = (key, check) => (options[key] === undefined ? null : check(options[key], `the pool option ${key}`));
    const pool = pools.declare(
      text(name, "a pool's name"),
      given("type", text),
      given("size", number),
      given("maxSize", number),
      given("whenEmpty", text),
      given("reuse", text),
      given("lifeSpan", number),
      given("fixed", flag),
    );
    return worldPools.get(name) ?? remember(name, pool);
  },

  /** @param {number | null | undefined} id */
  get: (id) => (id === undefined || id === null ? null : objectOrNull(actors.byId(number(id, "an actor's id")))),

  /** @param {string} name */
  find(name) {
    const handle = actors.byName(typeof name === "string" ? name : text(name, "an actor's name"));
    return handle < 0 ? null : (objects[handle] ?? objectOrNull(handle));
  },

  all,
  nearest,
  within,
  raycast,

  /** @param {string} name */
  random(name) {
    if (!streams.has(name)) streams.set(name, randomStream(text(name, "a random stream's name")));
    return streams.get(name);
  },

  /** @param {unknown} [reason] */
  stop: (reason = "stopped") => void host.stop(String(reason)),
});

/** @type {(name: string, enginePool: unknown) => Pool} */
function remember(name, enginePool) {
  const pool = new Pool(enginePool);
  worldPools.set(name, pool);
  return pool;
}
