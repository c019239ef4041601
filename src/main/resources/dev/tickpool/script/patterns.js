// The module "tickpool/patterns": volleys, and waits for coroutines. tickpool.d.ts documents its exports.
import { world } from "tickpool";
import { actors, spawns, world as host } from "./runtime/host.js";
import { spawn } from "./runtime/spawn.js";

/** @import { Actor, Coroutine, Point, Pool } from "tickpool" */
/** @import { Origin, Ring, Shot, Spiral, Spread, Wait } from "tickpool/patterns" */

/** The engine's own unit of time. Counting in it keeps waits that run side by side free of drift. */
const UNITS_PER_TICK = /** @type {number} */ (host.unitsPerTick());

/** @type {(ticks: number) => number} the running life's own time, in those units, this many ticks from now */
const ownTime = actors.runningTime;

/** @typedef {{keys: string[], reader: unknown}} Shaping the options that shape a volley, and are not its shots' */

/** @type {(...keys: string[]) => Shaping} */
const shapedBy = (...keys) => ({ keys, reader: spawns.readerWithout(keys.join()) });

const RING = shapedBy("count", "angle");
const SPREAD = shapedBy("count", "arc", "angle");
const SPIRAL = shapedBy("arms", "turn", "interval", "volleys", "angle");

/**
 * @template {Actor} T
 * @param {Pool<T>} pool
 * @param {Origin} from
 * @param {Ring} options
 */
export function ring(pool, from, options) {
  const { count, angle = from.angle ?? 0 } = options;
  return volley(pool, from, options, RING, count, angle, 360 / count);
}

/**
 * @template {Actor} T
 * @param {Pool<T>} pool
 * @param {Origin} from
 * @param {Spread} [options]
 */
export function spread(pool, from, options = {}) {
  const { count = 1, arc = 0, angle = from.angle ?? 0 } = options;
  return count === 1
    ? volley(pool, from, options, SPREAD, 1, angle, 0)
    : volley(pool, from, options, SPREAD, count, angle - arc / 2, arc / (count - 1));
}

/**
 * @template {Actor} T
 * @param {Pool<T>} pool
 * @param {Point} from
 * @param {Point | null} target
 * @param {Spread} [options]
 */
export function aimed(pool, from, target, options = {}) {
  if (!target) return [];
  const { x = 0, y = 0, angle = 0 } = options;
  const bearing = (Math.atan2(target.y - from.y - y, target.x - from.x - x) * 180) / Math.PI;
  return spread(pool, from, { ...options, angle: bearing + angle });
}

/**
 * @template {Actor} T
 * @param {Pool<T>} pool
 * @param {Origin} from
 * @param {Spiral} options
 * @returns {Coroutine<void>}
 */
export function* spiral(pool, from, options) {
  const { arms = 1, turn, interval, volleys = Infinity, angle = from.angle ?? 0 } = options;
  const kept = { ...options };
  if (!Number.isFinite(turn)) throw new TypeError(`a spiral's turn must be a number of degrees, not ${turn}`);
  if (!(interval >= 0)) throw new TypeError(`a spiral's interval must be a number of seconds, not ${interval}`);
  for (let i = 0; i < volleys; i++) {
    volley(pool, from, kept, SPIRAL, arms, angle + turn * i, 360 / arms);
    yield interval;
  }
}

/**
 * The engine fires a volley of plain bullets by itself, unless the script has a `spawn` of its own.
 *
 * @template {Actor} T
 * @param {Pool<T>} pool
 * @param {Point} from
 * @param {Shot} options
 * @param {Shaping} shaping
 * @param {number} count
 * @param {number} first the first shot's angle
 * @param {number} step the degrees from one shot to the next
 * @returns {T[]}
 */
function volley(pool, from, options, shaping, count, first, step) {
  if (!Number.isInteger(count) || count < 0) {
    throw new RangeError(`the number of shots in a volley must be a whole number from 0, not ${count}`);
  }
  const source = /** @type {import("./runtime/spawn.js").Source & {spawn: unknown}} */ (/** @type {unknown} */ (pool));
  const type = source.spawn === spawn ? source.$type.current : null;
  const { x, y, z } = from;
  const fired = type?.bare
    ? spawns.volley(source.$pool, type.resetFields, shaping.reader, options, x, y, z ?? 0, count, first, step)
    : null;
  return fired ?? oneByOne(pool, from, shotOf(options, shaping), count, first, step);
}

/** @type {(options: Record<string, any>, shaping: Shaping) => Shot} */
function shotOf(options, { keys }) {
  /** @type {Record<string, unknown>} */
  const shot = {};
  for (const key of Object.keys(options)) {
    if (!keys.includes(key)) shot[key] = options[key];
  }
  return shot;
}

/**
 * @template {Actor} T
 * @param {Pool<T>} pool
 * @param {Point} from
 * @param {Shot & {angle?: number}} shot a copy, which becomes the options of each spawn
 * @param {number} count
 * @param {number} first
 * @param {number} step
 */
function oneByOne(pool, from, shot, count, first, step) {
  const { x = 0, y = 0, z = 0 } = shot;
  shot.x = from.x + x;
  shot.y = from.y + y;
  shot.z = (from.z ?? 0) + z;
  const fired = [];
  for (let i = 0; i < count; i++) {
    shot.angle = first + step * i;
    const actor = pool.spawn(shot);
    if (actor) fired[fired.length] = actor;
  }
  return fired;
}

/**
 * @template T
 * @param {() => T} condition
 * @returns {Coroutine<NonNullable<T>>}
 */
export function* until(condition) {
  for (;;) {
    const value = condition();
    if (value) return value;
    yield;
  }
}

/**
 * @param {...Wait} waits
 * @returns {Coroutine<unknown[]>}
 */
export function* all(...waits) {
  const strands = yield* sideBySide(waits, waits.length);
  return strands.map((strand) => strand.result);
}

/**
 * @param {...Wait} waits
 * @returns {Coroutine<number>}
 */
export function* any(...waits) {
  if (waits.length === 0) throw new RangeError("any() needs something to wait for");
  const strands = yield* sideBySide(waits, 1);
  return strands.findIndex((strand) => strand.done);
}

/**
 * Interleaves the waits inside the calling coroutine, so that cancelling it drops them too. Those that are due
 * together run in the order given.
 *
 * @param {Wait[]} waits
 * @param {number} needed how many must end
 * @returns {Coroutine<Strand[]>}
 */
function* sideBySide(waits, needed) {
  const unitsPerSecond = UNITS_PER_TICK * Math.round(1 / world.dt);
  const start = ownTime(0);
  const strands = waits.map((wait) => new Strand(wait));
  const tickTime = () => ownTime(0) - start;
  let now = 0;
  while (needed > 0) {
    const next = strands.reduce((a, b) => (!b.done && (a.done || b.due < a.due) ? b : a));
    if (next.due > now && next.waitsForTick && next.due > tickTime()) {
      now = tickTime();
      yield;
      // The time scale may have changed meanwhile, so the tick's length is known only now.
      now += ownTime(0) - ownTime(-1);
      for (const strand of strands) {
        if (strand.waitsForTick) strand.due = now;
      }
    } else if (next.due > now) {
      yield (next.due - now) / unitsPerSecond;
      now = next.due;
    } else if (actors.runningHasEnded()) {
      // A strand has ended the actor's life, so the engine drops the coroutine here.
      yield;
    }
    const seconds = next.resume();
    if (next.done) needed--;
    else if (next.waitsForTick) next.due = Math.max(ownTime(1) - start, tickTime() + 1, now + 1);
    else next.due += Math.max(1, Math.round(seconds * unitsPerSecond));
  }
  return strands;
}

/** One of several waits that run side by side. */
class Strand {
  /** In units since they all began. */
  due = 0;
  waitsForTick = false;
  done = false;
  /** @type {unknown} */
  result;

  /** @param {Wait} wait */
  constructor(wait) {
    this.coroutine = typeof wait === "number" ? pause(wait) : typeof wait === "function" ? wait() : wait;
    if (typeof this.coroutine?.next !== "function") {
      throw new TypeError("all() and any() take coroutines and seconds; put a condition in until(() => …)");
    }
  }

  /** Runs up to the next `yield`, and gives the seconds that it asks for. */
  resume() {
    const step = this.coroutine.next();
    if (step.done) {
      this.done = true;
      this.result = step.value;
      return 0;
    }
    const seconds = step.value ?? 0;
    if (typeof seconds !== "number" || !(seconds >= 0)) {
      throw new RangeError(`a coroutine yields nothing or a number of seconds from 0, not ${seconds}`);
    }
    this.waitsForTick = seconds === 0;
    return seconds;
  }
}

/**
 * @param {number} seconds
 * @returns {Coroutine<void>}
 */
function* pause(seconds) {
  yield seconds;
}
