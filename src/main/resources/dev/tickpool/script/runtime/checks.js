// Checks on what scripts hand to the API. They throw from here, so that an error points at the script's own line.
import { actors } from "./host.js";

const NativePromise = Promise;

/** @param {unknown} value */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}

/**
 * @param {string} what
 * @param {string} wanted
 * @param {unknown} value
 * @returns {never}
 */
export function refuse(what, wanted, value) {
  throw new TypeError(`${what} must be ${wanted}, but is ${describe(value)}`);
}

/** @type {(value: unknown, what: string) => number} */
export const number = (value, what) => (typeof value === "number" ? value : refuse(what, "a number", value));

/** @type {(value: unknown, what: string) => number} */
export const finite = (value, what) =>
  typeof value === "number" && value - value === 0 ? value : refuse(what, "a finite number", value);

/** @type {(actor: {$handle: number}, value: unknown, member: string) => number} */
export const finiteFor = (actor, value, member) =>
  typeof value === "number" && value - value === 0
    ? value
    : refuse(`${member} of ${actors.describe(actor.$handle)}`, "a finite number", value);

/** @type {(value: unknown, what: string) => string} */
export const text = (value, what) => (typeof value === "string" ? value : refuse(what, "text", value));

/** @type {(value: unknown, what: string) => boolean} */
export const flag = (value, what) => (typeof value === "boolean" ? value : refuse(what, "true or false", value));

/** @type {(value: unknown, what: string) => Function} */
export const callable = (value, what) => (typeof value === "function" ? value : refuse(what, "a function", value));

/** @type {(value: any, what: string) => {x: unknown, y: unknown, z?: unknown, $handle?: number}} */
export const point = (value, what) =>
  typeof value === "object" && value !== null ? value : refuse(what, "a point, such as an actor or {x, y}", value);

/**
 * Checks a point whose coordinates the caller has read. A good one costs one call, which counts until it is compiled.
 *
 * @type {(value: unknown, x: unknown, y: unknown, z: unknown, what: string) => void}
 */
export function checkPoint(value, x, y, z, what) {
  const numbers = typeof value === "object" && typeof x === "number" && typeof y === "number" && typeof z === "number";
  if (!numbers || x - x + (y - y) + (z - z) !== 0) {
    point(value, what);
    finite(x, "the point's x");
    finite(y, "the point's y");
    finite(z, "the point's z");
  }
}

/**
 * @param {object} options
 * @param {readonly string[]} known
 * @param {string} what
 */
export function onlyKeys(options, known, what) {
  for (const key of Object.keys(options)) {
    if (!known.includes(key)) throw new TypeError(`'${key}' is not ${what}; those are ${known.join(", ")}`);
  }
}

/**
 * What follows an `await` would run outside the tick order, so code that returns a promise is refused.
 *
 * @param {unknown} result
 * @param {Function} code
 * @param {string} what
 */
export function noPromise(result, code, what) {
  if (result instanceof NativePromise) {
    actors.failAt(
      code,
      `${what} returned a promise, but hooks cannot be async: wait in a coroutine, with this.start(generator) and yield`,
    );
  }
}
