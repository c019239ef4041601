// Paths round walls, and walks along them.
import { checkOptions, handleOf, refuse } from "./checks.js";
import { paths } from "./host.js";

/** @typedef {{x: number, y: number, z: number}} Point */

const PATH_OPTIONS = ["radius", "blockedBy"];

/** In the order in which the engine takes them. */
const WALK_OPTIONS = ["speed", "within", "follow", "face"];

/** @type {(from: any, to: any, options?: any) => Point[] | null} */
export function findPath(from, to, options = {}) {
  checkOptions(options, PATH_OPTIONS, "findPath's options", "an option of findPath");
  const { radius, blockedBy } = options;
  const given = blockedBy !== undefined;
  if (given && !Array.isArray(blockedBy)) refuse("findPath's blockedBy", 'a list of channels, like ["wall"]', blockedBy);
  const numbers = paths.find(...endOf(from), ...endOf(to), radius, given, ...(blockedBy ?? []));
  return numbers === null ? null : pointsOf(numbers);
}

/** @type {(actor: any, target: any, options?: any) => Walk} */
export function navigate(actor, target, options = {}) {
  const handle = handleOf(actor, "navigate");
  checkOptions(options, WALK_OPTIONS, "navigate's options", "an option of navigate");
  return new Walk(paths.navigate(handle, ...endOf(target), ...WALK_OPTIONS.map((key) => options[key])));
}

/** What `navigate` gives. A coroutine waits for its end with `yield*`. */
export class Walk {
  #walk;

  /** @param {unknown} engineWalk */
  constructor(engineWalk) {
    this.#walk = engineWalk;
  }

  /** @returns {string} */
  get status() {
    return paths.status(this.#walk);
  }

  get path() {
    return pointsOf(paths.ahead(this.#walk));
  }

  cancel() {
    paths.cancel(this.#walk);
  }

  *[Symbol.iterator]() {
    while (this.status === "walking") yield;
    return this.status;
  }
}

/** @param {any} at */
const endOf = (at) => [at, at?.x, at?.y, at?.z, at?.$handle ?? -1];

/** @type {(numbers: ArrayLike<number>) => Point[]} */
function pointsOf(numbers) {
  const points = [];
  const z = numbers[0];
  for (let i = 1; i < numbers.length; i += 2) points.push({ x: numbers[i], y: numbers[i + 1], z });
  return points;
}
