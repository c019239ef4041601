// A script's spawn: its options are checked here, and their numbers go to the engine through shared memory.
import { onlyKeys, refuse } from "./checks.js";
import { spawns } from "./host.js";
import { objectOf } from "./objects.js";

/**
 * What a spawn that runs hooks carries to them, and the actor that it brings back.
 *
 * @typedef {{fields: object | undefined, args: unknown, actor: import("./objects.js").ActorObject | null}} Request
 */

/** @typedef {{$pool: unknown, $type: {current: import("./types.js").Type}}} Source the engine's pool, and its type */

const OPTIONS = [...spawns.names().split(","), "name", "attachTo", "fields", "args"];

/** The numbers, in the order of OPTIONS. NaN is "not given". */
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
  const { name, attachTo, fields, args } = options;
  const extras = +(name !== undefined) + +(attachTo !== undefined) + +(fields !== undefined) + +(args !== undefined);
  if (fields !== undefined) checkFields(fields, type);
  if (writeNumbers(options, numbers) + extras !== Object.keys(options).length) {
    onlyKeys(options, OPTIONS, "a spawn option");
  }

  if (!type.bare) {
    /** @type {Request} */
    const request = { fields, args, actor: null };
    spawns.checked(pool, name ?? undefined, parentOf(attachTo), request);
    return request.actor;
  }
  const handle = spawns.checked(pool, name ?? undefined, parentOf(attachTo), null);
  if (handle < 0) return null;
  const actor = objectOf(handle);
  type.resetFields?.(actor);
  if (fields !== undefined) Object.assign(actor, fields);
  return actor;
}

/**
 * @param {any} options
 * @param {number[]} to
 * @returns {number} how many were given
 */
function writeNumbers(options, to) {
  const { x, y, z, angle, speed, vx, vy, vz, lifeSpan, acceleration, maxSpeed, turnRate } = options;
  to[0] = to[1] = to[2] = to[3] = to[4] = to[5] = to[6] = to[7] = to[8] = to[9] = to[10] = to[11] = NaN;
  let given = 0;
  if (x !== undefined) given += write(to, 0, x);
  if (y !== undefined) given += write(to, 1, y);
  if (z !== undefined) given += write(to, 2, z);
  if (angle !== undefined) given += write(to, 3, angle);
  if (speed !== undefined) given += write(to, 4, speed);
  if (vx !== undefined) given += write(to, 5, vx);
  if (vy !== undefined) given += write(to, 6, vy);
  if (vz !== undefined) given += write(to, 7, vz);
  if (lifeSpan !== undefined) given += write(to, 8, lifeSpan);
  if (acceleration !== undefined) given += write(to, 9, acceleration);
  if (maxSpeed !== undefined) given += write(to, 10, maxSpeed);
  if (turnRate !== undefined) given += write(to, 11, turnRate);
  return given;
}

/** @type {(to: number[], index: number, value: any) => 1} */
function write(to, index, value) {
  if (typeof value !== "number" || value - value !== 0) {
    const endless = value === Infinity && (OPTIONS[index] === "lifeSpan" || OPTIONS[index] === "maxSpeed");
    if (!endless) refuse(`the spawn option ${OPTIONS[index]}`, "a finite number", value);
  }
  to[index] = value / 1; // As in body.js.
  return 1;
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

/** @type {(parent: any) => number} */
const parentOf = (parent) =>
  parent === undefined ? -1 : (parent?.$handle ?? refuse("the spawn option attachTo", "an actor", parent));
