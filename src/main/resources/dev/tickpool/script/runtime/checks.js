// Checks on what scripts hand to the API, where the runtime uses it. What it only passes on, the engine checks.
import { actors, checks } from "./host.js";

const NativePromise = Promise;

/** @type {(value: unknown) => string} */
export const describe = checks.describe;

/** @type {(what: string, wanted: string, value: unknown) => never} throws a TypeError */
export const refuse = checks.refuse;

/** @type {(value: unknown, x: unknown, y: unknown, z: unknown, what: string) => void} */
export const checkPoint = checks.checkPoint;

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

/** @type {(halves: unknown, what?: string) => unknown[]} a box's half extents, with 0 for a z that is left out */
export function threeHalves(halves, what = "collider.halfExtents") {
  if (!Array.isArray(halves) || halves.length < 2 || halves.length > 3) {
    refuse(what, "[x, y, z]", halves);
  }
  return [halves[0], halves[1], halves.length === 3 ? halves[2] : 0];
}

/** @type {(points: unknown, what: string) => unknown[]} each point's x and y in turn */
export function coordinatesOf(points, what) {
  if (!Array.isArray(points)) return refuse(what, "[[x, y], …]", points);
  return Array.from(points, (point, i) =>
    Array.isArray(point) && point.length === 2 ? [point[0], point[1]] : refuse(`${what}[${i}]`, "[x, y]", point),
  ).flatMap((pair) => pair);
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

/** @type {(options: unknown, known: readonly string[], what: string, each: string) => void} */
export function checkOptions(options, known, what, each) {
  if (typeof options !== "object" || options === null) refuse(what, "an object", options);
  else onlyKeys(options, known, each);
}

/** @type {(actor: any, call: string) => number} */
export const handleOf = (actor, call) => actor?.$handle ?? refuse(`${call}'s first argument`, "an actor", actor);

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
