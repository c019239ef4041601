// Reads scripts' data for clients without running any of their code: no getter, no toJSON, and no built-in that a
// script could have replaced, for all that is used here was taken before the first script was loaded.
import { objectOf } from "./objects.js";
import { exchange } from "./world.js";

const { apply } = Reflect;
const { getOwnPropertyDescriptor, hasOwn, keys } = Object;
const { isArray } = Array;
const { isPrototypeOf } = Object.prototype;
const MapPrototype = Map.prototype;
const SetPrototype = Set.prototype;
const DatePrototype = Date.prototype;
const TypedArrayPrototype = Object.getPrototypeOf(Uint8Array.prototype);
const eachOfMap = MapPrototype.forEach;
const eachOfSet = SetPrototype.forEach;
const eachOfTypedArray = TypedArrayPrototype.forEach;
const timeOfDate = DatePrototype.getTime;

/** @typedef {any} Sink a dev.tickpool.script.host.DataSink */

/** @type {(sink: Sink) => void} */
export const sendOutput = (sink) => send(exchange.output, sink, null);

/** @type {(request: import("./spawn.js").Request, sink: Sink) => void} */
export const sendArgs = (request, sink) => send(request.args, sink, null);

/** @type {(handle: number, name: string, sink: Sink) => void} */
export const sendField = (handle, name, sink) => send(own(objectOf(handle), name), sink, null);

/** @type {(handle: number, part: number, sink: Sink) => void} */
export function sendState(handle, part, sink) {
  const actor = objectOf(handle);
  sendObject(part === 0 ? actor : (actor.$more?.components[part] ?? {}), sink, null);
}

/** @typedef {{value: object, outer: Path} | null} Path the objects that are being read, innermost first */

/** @type {(value: any, sink: Sink, path: Path) => void} */
function send(value, sink, path) {
  if (typeof value === "number") sink.number(value);
  else if (typeof value === "string") sink.text(value);
  else if (typeof value === "boolean") sink.flag(value);
  else if (typeof value === "bigint") sink.text(`${value}`);
  else if (typeof value !== "object" || value === null) sink.nothing();
  else if (hasOwn(value, "$handle")) sendReference(value, sink);
  else if (hasOwn(value, "$tick")) sendReference(value.$tick.$actor, sink);
  else if (includes(path, value)) sink.text("[circular]");
  else if (sink.tooDeep()) sink.text("[too deep]");
  else sendContainer(value, sink, { value, outer: path });
}

/** @type {(value: any, sink: Sink, path: Path) => void} */
function sendContainer(value, sink, path) {
  if (isArray(value)) {
    sink.beginList();
    for (let i = 0; i < value.length && sink.hasRoom(); i++) send(own(value, i), sink, path);
    sink.end();
  } else if (is(MapPrototype, value)) {
    sink.beginMap();
    sendEach(eachOfMap, value, sink, (item, key) => {
      sink.key(keyOf(key));
      send(item, sink, path);
    });
  } else if (is(SetPrototype, value) || is(TypedArrayPrototype, value)) {
    sink.beginList();
    sendEach(is(SetPrototype, value) ? eachOfSet : eachOfTypedArray, value, sink, (item) => send(item, sink, path));
  } else if (is(DatePrototype, value)) {
    sink.number(attempt(() => apply(timeOfDate, value, [])) ?? NaN);
  } else {
    sendObject(value, sink, path);
  }
}

/** @type {(object: object, sink: Sink, path: Path) => void} */
function sendObject(object, sink, path) {
  sink.beginObject();
  const names = keys(object);
  for (let i = 0; i < names.length && sink.hasRoom(); i++) {
    const value = own(object, names[i]);
    if (value !== undefined && typeof value !== "function" && typeof value !== "symbol") {
      sink.key(names[i]);
      send(value, sink, path);
    }
  }
  sink.end();
}

/** @type {(each: Function, collection: object, sink: Sink, action: (item: any, key: any) => void) => void} */
function sendEach(each, collection, sink, action) {
  attempt(() => apply(each, collection, [/** @type {typeof action} */ (item, key) => sink.hasRoom() && action(item, key)]));
  sink.end();
}

/** @type {(actor: import("./body.js").Body, sink: Sink) => void} */
function sendReference({ $table: table, $row: row }, sink) {
  sink.reference(table.life[row], table.type.name);
}

/** @type {(key: any) => string} */
function keyOf(key) {
  if (typeof key === "symbol" || typeof key === "function") return `[${typeof key}]`;
  if (typeof key !== "object" || key === null) return `${key}`;
  if (!hasOwn(key, "$handle")) return "[object]";
  const life = key.$table.life[key.$row];
  return `${key.$table.type.name}#${life < 0 ? -life : life}`;
}

/** @type {(object: object, name: string | number) => unknown} */
function own(object, name) {
  const property = getOwnPropertyDescriptor(object, name);
  return property !== undefined && hasOwn(property, "value") ? property.value : undefined;
}

/** @type {(prototype: object, value: object) => boolean} */
const is = (prototype, value) => apply(isPrototypeOf, prototype, [value]);

/** @type {(path: Path, value: object) => boolean} */
const includes = (path, value) => path !== null && (path.value === value || includes(path.outer, value));

/**
 * An object can have a built-in's prototype and not be one, and then reads as empty.
 *
 * @type {(read: () => any) => any}
 */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}
