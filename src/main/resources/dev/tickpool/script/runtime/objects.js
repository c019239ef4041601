// Which object stands for which slot. A script-less actor gets its object only when a script first looks at it.
import { actors } from "./host.js";

/** @typedef {import("./body.js").Body & Record<string, any>} ActorObject */

/** What few actors need, made when first asked for. */
export class More {
  /** @type {any[]} by part; part 0 is the actor itself */
  components = [null];
  /** @type {any} */
  tick = null;
  /** @type {any} */
  collider = null;
  /** @type {Map<string, any> | null} */
  pools = null;
}

/** @type {ActorObject[]} by handle; null where there is none yet */
export const objects = [];

/** @type {import("./types.js").Type[]} by index */
export const types = [];

/** @type {Map<string, {current: import("./types.js").Type}>} those who keep a type keep its entry, as it can be replaced */
export const typesByName = new Map();

/** The slot whose object is being constructed, so that a script's own constructor can already use `this`. */
const next = { table: /** @type {import("./table.js").Table | null} */ (null), row: 0, handle: 0 };

const { defineProperty } = Object;

/** @type {(object: object, name: string, value: unknown) => void} */
export const hide = (object, name, value) => void defineProperty(object, name, { value, writable: true });

/** @param {object} object a new actor, from Actor's constructor */
export function bind(object) {
  if (next.table === null) throw new TypeError("actors are made by spawning, not with new");
  hide(object, "$table", next.table);
  hide(object, "$row", next.row);
  hide(object, "$handle", next.handle);
  hide(object, "$more", null);
  next.table = null;
  objects[next.handle] = /** @type {ActorObject} */ (object);
  actors.objectMade(next.handle, object);
}

/**
 * @param {number} handle
 * @returns {ActorObject}
 */
export function construct(handle) {
  const type = types[actors.typeIndex(handle)];
  while (objects.length <= handle) objects[objects.length] = /** @type {any} */ (null);
  next.table = type.table;
  next.row = actors.row(handle);
  next.handle = handle;
  const object = new type.Class();
  type.resetFields?.(object);
  return object;
}

/** @type {(handle: number) => ActorObject} */
export const objectOf = (handle) => objects[handle] ?? construct(handle);

/** @type {(object: import("./body.js").Body) => More} */
export const moreOf = (object) => (object.$more ??= new More());
