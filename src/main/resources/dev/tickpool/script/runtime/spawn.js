// A script's spawn: its options are checked here, and their numbers go to the engine through shared memory.
import { coordinatesOf, finite, onlyKeys, refuse, threeHalves } from "./checks.js";
import { queries, spawns } from "./host.js";
import { objectOf } from "./objects.js";

/**
 * What a spawn that runs hooks carries to them, and the actor that it brings back.
 *
 * @typedef {{fields: object | undefined, args: unknown, actor: import("./objects.js").ActorObject | null}} Request
 */

/** @typedef {{$pool: unknown, $type: {current: import("./types.js").Type}}} Source the engine's pool, and its type */

/** @type {string[]} */
const NUMBERS = spawns.numberNames().split(",");
const OPTIONS = [...NUMBERS, ...spawns.otherNames().split(",")];

/** In the order of NUMBERS. NaN is "not given". */
const numbers = /** @type {number[]} */ (spawns.numbers());

/**
 * A pool's `spawn` method. It has one `return`, since an early one is a Java exception until it is compiled.
 *
 * @this {Source}
 * @param {any} options
 */
export function spawn(options = {}) {
  const type = this.$type.current;
  let actor = type.bare && spawns.plain(this.$pool, options);
  if (actor === false) actor = checkAndSpawn(this.$pool, type, options);
  else if (actor !== null) type.resetFields?.(actor);
  return actor;
}

/** @type {(pool: unknown, type: import("./types.js").Type, options: any) => object | null} */
function checkAndSpawn(pool, type, options) {
  if (typeof options !== "object" || options === null) refuse("a spawn's options", "an object", options);
  const { name, attachTo, turnWithParent, collider, fields, args } = options;
  if (fields !== undefined) checkFields(fields, type);
  const shape = collider === undefined ? undefined : shapeOf(pool, collider);
  if (!spawns.readNumbers(options)) writeNumbers(options);

  if (!type.bare) {
    /** @type {Request} */
    const request = { fields, args, actor: null };
    spawns.checked(pool, name ?? undefined, parentOf(attachTo), request, turnWithParent, shape);
    return request.actor;
  }
  const handle = spawns.checked(pool, name ?? undefined, parentOf(attachTo), null, turnWithParent, shape);
  if (handle < 0) return null;
  const actor = objectOf(handle);
  type.resetFields?.(actor);
  if (fields !== undefined) Object.assign(actor, fields);
  return actor;
}

/**
 * For options that are not a literal of finite numbers. All are read before any is written, as a getter may spawn.
 *
 * @param {any} options
 */
function writeNumbers(options) {
  const values = NUMBERS.map((name) => numberOption(name, options[name]));
  onlyKeys(options, OPTIONS, "a spawn option");
  values.forEach((value, index) => (numbers[index] = value / 1)); // Divided as in body.js.
}

/** @type {(name: string, value: unknown) => number} */
function numberOption(name, value) {
  if (value === undefined) return NaN;
  const endless = value === Infinity && (name === "lifeSpan" || name === "maxSpeed");
  return endless ? Infinity : finite(value, `the spawn option ${name}`);
}

/** @type {(fields: unknown, type: import("./types.js").Type) => void} */
function checkFields(fields, type) {
  if (typeof fields !== "object" || fields === null) refuse("the spawn option fields", "an object", fields);
  for (const field of Object.keys(fields)) {
    if (!type.fieldNames.includes(field)) {
      const known = type.fieldNames.length > 0 ? `; the fields are ${type.fieldNames.join(", ")}` : "";
      throw new TypeError(`${type.name} declares no field '${field}'${known}`);
    }
  }
}

/** @type {(pool: unknown, sizes: any) => unknown} the engine's shape */
function shapeOf(pool, sizes) {
  if (typeof sizes !== "object" || sizes === null) refuse("the spawn option collider", "an object", sizes);
  onlyKeys(sizes, ["radius", "length", "halfExtents", "points"], "a collider's size");
  const { radius, length, halfExtents, points } = sizes;
  const polygon = points === undefined ? undefined : queries.polygon(...coordinatesOf(points, "collider.points"));
  return spawns.shape(pool, radius, length, polygon, ...(halfExtents === undefined ? [] : threeHalves(halfExtents)));
}

/** @type {(parent: any) => number} */
const parentOf = (parent) =>
  parent === undefined ? -1 : (parent?.$handle ?? refuse("the spawn option attachTo", "an actor", parent));
